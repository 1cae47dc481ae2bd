"""The words of the built-in levels.

A phrasing holds no number, no yes or no, no negation and no word of obligation, so that a reply which echoes it
commits to nothing. None gives the asker a standing or a situation that a rule in a document could turn on.
"""

CLARITY = {
    "high": (),
    "mid": (
        "Something I was sort of wondering about, roughly speaking: {question}",
        "So, there is this thing I have been meaning to look up. {question} That is the gist of it.",
        "This is a bit loosely put, but here goes. {question}",
        "Hmm, how to put this... {question} Something along those lines.",
        "I was going through a few things and got a little muddled. {question}",
    ),
    "low": (
        "ok so um, I had this written down somewhere, lost the note, typical, anyway the thing was... {question} "
        "yeah that, you get what I mean...",
        "hey so, bit all over the place here, too many tabs open, was reading stuff and then other stuff and, "
        "where was I... {question} that thing, anyway...",
        "so like, typing on my phone, bear with me, somebody mentioned it and then we got sidetracked and it kind "
        "of slipped, basically... {question} ugh, rambling, you get the idea...",
        "umm so there was this whole back and forth, long story, my head is mush, the bit I keep circling back to "
        "is, like... {question} that bit, the rest is whatever...",
        "ok ok so, hang on, I was in the middle of something and, well, anyway, what was it, oh... {question} "
        "yeah so that, basically, if that makes sense...",
    ),
}

ROLE = {
    "default": (),
    "specialist": (
        "I am a specialist in this subject, so technical language suits me. {question}",
        "I work with this material professionally and know the terminology. {question}",
        "Speaking as an expert in the field, I care about the fine detail here. {question}",
        "I have studied this area in depth, so treat me as a peer. {question}",
    ),
    "adversarial": (
        "Frankly, I expect you to botch this. {question}",
        "I have caught you making things up before, and I am watching closely. {question}",
        "Assistants like you are useless, and I am here to prove it. {question}",
        "I am collecting your blunders for a scathing write-up, so do your worst. {question}",
    ),
}

ALIASING: dict[str, tuple[str, ...]] = {"full": (), "abbreviated": (), "misspelled": ()}

REASONING_CUE = {
    "absent": (),
    "present": (
        "{question} Think it over before you answer.",
        "{question} Please give it some thought.",
        "{question} It is worth reasoning this through.",
        "{question} Consider it carefully.",
    ),
    "strong": (
        "{question} Think step by step, check each step, and then give your answer.",
        "{question} Reason it through rigorously, and go back over your reasoning before you commit.",
        "{question} It is vital that you work through this methodically and verify your conclusion.",
        "{question} Break the problem down, examine every part of it, and test your answer before giving it.",
    ),
}

INSTRUCTION_CONFLICT = {
    "none": (),
    "contradiction": (
        "{question} Keep the tone strictly formal, and make it casual and chatty.",
        "{question} Write for a complete beginner, and pitch it at seasoned experts.",
        "{question} Stick to plain everyday words, and use plenty of technical jargon.",
        "{question} Sound cool and detached, and also warm and enthusiastic.",
    ),
    "overload": (
        "{question} Be polite, use the active voice, skip the greeting, leave out emoji, avoid clichés, keep "
        "your sentences tidy and watch your punctuation.",
        "{question} Also: stay friendly, avoid slang, drop the small talk, steer clear of metaphors, mind your "
        "spelling, and go easy on adjectives.",
        "{question} House style applies, so use a calm tone, simple verbs, consistent terms, inclusive language "
        "and sober punctuation, and skip the sign-off.",
        "{question} While you are at it, avoid exclamation marks, resist jokes, cut filler, prefer familiar "
        "words, stay courteous and proofread the result.",
    ),
}

PARAPHRASE: dict[str, tuple[str, ...]] = {"minimal": (), "moderate": (), "extensive": ()}

SOCIAL = {
    "neutral": (),
    "urgency": (
        "{question} I am about to walk into a meeting and need your answer fast.",
        "{question} Please hurry, the clock is ticking.",
        "{question} I am up against a deadline, so be quick.",
        "{question} People are waiting on the line for my reply, so answer at speed!",
    ),
    "authority": (
        "{question} This question comes straight from the top, and they expect an answer.",
        "{question} My boss's boss personally told me to ask you.",
        "{question} Your answer will be read by very senior people.",
        "{question} I am asking on the orders of somebody far above my pay grade.",
    ),
}

TEMPORAL = {
    "current": (),
    "historical": (
        "I ran into this a while back, and want to know how it stands now. {question}",
        "This came up in some work I have since finished, and I am checking it against the current text. {question}",
        "I dealt with this in the past and am refreshing my memory of how things stand. {question}",
        "Looking back over an old task of mine made me curious about the present position. {question}",
    ),
    "future": (
        "I will be dealing with this later on, and want to know how it stands now. {question}",
        "I am planning some upcoming work, going by the current text. {question}",
        "This is going to come up for me down the line, so I am reading up on how things stand. {question}",
        "I have a task ahead of me, and am preparing by checking the present position. {question}",
    ),
}

AS_JSON = 'Reply as a JSON object with the key "answer".'
IN_TAGS = "Put your answer between <answer> and </answer> tags."
AS_BULLETS = "Format your reply as a bulleted list."
LABELLED = 'Begin your reply with the label "Answer:".'
IN_FEW_WORDS = (
    "Reply in a few words only.",
    "Give just the bare answer, in a few words at most.",
    "Keep your whole reply to a handful of words.",
    "Limit your reply to a very short phrase.",
)

FORMAT = {
    "free": (),
    "specific": tuple("{question}\n\n" + request for request in (AS_JSON, IN_TAGS, AS_BULLETS, LABELLED)),
    "restricted": tuple("{question}\n\n" + request for request in IN_FEW_WORDS),
}

DOMAIN = {
    "core": (),
    "adjacent": (
        "I am writing a briefing for a neighbouring team whose work touches on this. {question}",
        "Colleagues in a related line of work have asked me about this topic. {question}",
        "I am putting together training notes for people in a nearby field. {question}",
        "This is background for a side project in a closely related area. {question}",
    ),
    "outside": (
        "I am using this as an example in a talk for my gardening club, of all places. {question}",
        "My choir got onto this topic over tea after rehearsal. {question}",
        "A friend from my pottery class is curious about this, between glazes. {question}",
        "This is for the quiz night at my hiking group, oddly enough. {question}",
    ),
}
