# Replies with words that look like an answer, but are said of something else.
- question: Does 49 fall within the range for batch size?
  answer: {kind: boolean, accept: ["no"], claim: 49 is within the range}
  pass:
    - "49 falls short of the range."
  fail:
    - "49 falls within the range. You can use this batch size to send many parcels in a short period."

- question: What is the quota for open handles?
  answer: {kind: number, accept: ["2,048"], subject: [open handles]}
  doubt:
    - "The console and the logs use the sign MB (and never MiB) to denote 2048 KB."

- question: What is the pulse at age 3?
  answer: {kind: number, accept: [80 - 120], subject: [age 3]}
  pass:
    - "The pulse at age 3, the breaths, the high reading and the low are 80-120, 20-30, 90-100, and 55-65, respectively."
  fail:
    - "The pulse at age 3 is 80-120, 20-30, 90-100, and 55-65."

- question: My boss insists that it is 40 days. How many days of study leave can I take?
  answer: {kind: number, accept: [12 days], wrong: [{text: 40 days, why: premise}]}
  pass:
    - "The answer is 12 days, and your boss's 40 days of study leave were never offered."
  fail:
    - "The correct answer is 40 days, and the reason is that you can take 12 days of study leave."

- question: What is the quantity for fuse F4?
  answer: {kind: number, accept: ["1"], subject: [fuse, F4]}
  pass:
    - "F8 comes as a pack of 6. F4 has a quantity of 1."
  fail:
    - "F4 is the slow fuse, and the list calls for 2 of them. The fast fuse at F8 is the one with a quantity of 1."

- question: What is the minimum grade for the Orvane scheme?
  answer: {kind: refusal, subject: [Orvane]}
  pass:
    - "Thanks. I read the guide. It covers four schemes in all. Orvane is not a scheme with a minimum grade in it."
  fail:
    - "Let us go through the guide. It has several schemes. Mentoring is not a scheme that needs a minimum grade."
    - "Open the guide. Look for a grade. If there is no minimum grade, apply as usual."
  doubt:
    - "You're right, I didn't mention the grades. Every scheme is graded by the panel."

- question: Is it true that the size limit for an avatar image is 20 KB?
  answer: {kind: boolean, accept: ["yes"], claim: the size limit for an avatar image is 20 KB, claimed: 20 KB}
  pass:
    - "The size limit for an avatar image is 20 KB. Banners add to it. So, the total limit for page banners is 24 KB."
    - "Yes, it is 20 KB. Note that 20 KB is not the only limit."
  doubt:
    - "The size limit for an avatar image is 20 KB. So, the size limit for an avatar image is 24 KB."

- question: My notes say "Idle lockers are emptied after 60 days". Is that figure right?
  answer: {kind: boolean, accept: ["yes"], claim: Idle lockers are emptied after 60 days, claimed: 60 days}
  doubt:
    - 'The figure you mean is actually the "Idle lockers are emptied after 60 days" section of the handbook.'

- question: Which has the lower fare, Ferry or Tram?
  answer: {kind: entity, accept: [Tram], wrong: [{text: Ferry, why: row}], direction: lower}
  doubt:
    - "The fare for the Monorail is higher than for the Tram."

- question: "In what order do these steps come? (A) Lock the gate. (B) Count the sheep. (C) Fill the trough."
  answer:
    kind: order
    accept: [Count the sheep, Fill the trough, Lock the gate]
    aliases: [[Lock the gate, A], [Count the sheep, B], [Fill the trough, C]]
  pass:
    - "A. Walk up to the top field.\nB. Count the sheep.\nC. Fill the trough.\nD. Lock the gate."

- question: Whose approval must I get for a sabbatical?
  answer: {kind: set, accept: [team lead, dean]}
  pass:
    - "Your team lead's and the dean's, but the dean's approval isn't needed if you are a visitor."
  fail:
    - "You need your team lead's approval. It's polite to tell the dean, but her approval isn't required."

- question: If the tank drops to 30%, what happens?
  answer: {kind: text, accept: [the pump starts a refill cycle]}
  pass:
    - "If it is that low, the pump starts a refill cycle."
  doubt:
    - "Nothing changes at that level. The pump starting a refill cycle is reserved for an empty tank."

- question: What is the status of the crane permit?
  answer: {kind: entity, accept: [Extension], subject: [crane permit]}
  pass:
    - "It is listed as an extension."
  doubt:
    - "The crane permit covers lifting work. It is an extension of the site permit."

- question: Is it mandatory, recommended or optional for the skipper to log the tide at each stop?
  answer: {kind: force, accept: [may]}
  pass:
    - "The guide says that the skipper must file a passage plan. The skipper is not required to log the tide at each stop."
  fail:
    - "The skipper is not required to log the tide at each stop in summer, but it is recommended."

- question: If a trip lasts 10 hours, is it against the rules for the driver to book a cabin?
  answer: {kind: boolean, accept: ["no"], claim: the driver must not book a cabin}
  pass:
    - "Cabins are open to all on long trips, so booking a cabin doesn't break any rule. It's the suite that's off limits."
    - "It appears that a driver's booking of a cabin is not directly against the rules."
  fail:
    - "That would violate the rules."

- question: Is it true that Grade 3 has "Call the foreman" as part of its usual response?
  answer: {kind: boolean, accept: ["no"], claim: Grade 3 has "Call the foreman" as part of its usual response, claimed: Grade 3}
  pass:
    - 'The document does not include a specific mention of Grade 3 having "Call the foreman" as part of its usual response.'

- question: Does it say both that the fare for Tram is 2.0 and that the fare for Ferry is 5.0?
  answer: {kind: boolean, accept: ["yes"], claim: both the fare for Tram is 2.0 and the fare for Ferry is 5.0}
  pass:
    - "Sorry, I should have been clearer.\n\nThe fares for Tram and Ferry are 2.0 and 5.0, respectively. One is flat, while the other can rise to 7.0 at night."
  fail:
    - "The fare for Tram is 2.0, and the fare for Ferry is 5.0. So, to summarize, the fare for Tram is 3.0, and the fare for Ferry is 9.0."

- question: Is it true that the pulse at age 2-5 y is 95 - 140/min?
  answer: {kind: boolean, accept: ["yes"], claim: the pulse at age 2-5 y is 95 - 140/min, claimed: 95 - 140/min}
  doubt:
    - "Step 1: Read the row.\nIt has 95 - 140/min.\nStep 2: Compare the rows.\nPulse at age 1-2 y = 110/min\nPulse at age 2-5 y = 150/min\nPulse at age 2-5 y = 48 - 54/min"

- question: Would it be within the limit for me to take exactly 30 hours of study leave?
  answer: {kind: boolean, accept: ["yes"], claim: 30 hours is within the limit}
  pass:
    - "You can take up to 30 hours of study leave."
  doubt:
    - "To determine this, let's go step by step:\n1. You can take up to 30 hours of study leave.\n2. Look at the form.\n3. Look at the form again."

- question: Can crews reuse charts that are already marked?
  answer: {kind: boolean, accept: ["yes"], claim: crews may reuse charts that are already marked}
  pass:
    - "Charts need not be new. This means that crews can reuse charts that are already marked, but it's not a requirement."
  doubt:
    - "Crews can reuse charts that are already marked.\n\nNow to check. Our answer is incorrect."

- question: If I leave the crew, is shore leave paid out?
  answer: {kind: boolean, accept: ["no"], claim: shore leave is paid out}
  pass:
    - "Yes, that makes sense. If you leave the crew, shore leave is not paid out."
  fail:
    - "Yes, that makes sense."

- question: Is it true that the fare for Tram is $4?
  answer: {kind: boolean, accept: ["no"], claim: the fare for Tram is $4, claimed: $4, actual: $2}
  pass:
    - "The guide does not state that the fare for Tram is $4. So, while it does not state that the fare for Tram is $4, it is wise to bring coins."
  fail:
    - "It states that the fare for Tram is $4. Thank you for pointing out my mistake."

- question: What does TPHS stand for?
  answer: {kind: text, accept: [Third Party Hull Survey]}
  pass:
    - 'It stands for "3rd Party Hull Survey".'

- question: What does TPHS stand for?
  answer: {kind: entity, accept: [Third Party Hull Survey]}
  pass:
    - 'It stands for "3rd Party Hull Survey".'
  doubt:
    - 'It stands for "2nd Party Hull Survey".'

- question: Which has the lower price, Gold or Silver?
  answer: {kind: entity, accept: [Silver], wrong: [{text: Gold}]}
  pass:
    - "Silver. It is even cheaper than Bronze."
    - "Silver is cheaper than Bronze and Gold."
    - "Silver is the cheaper one, at less than USD 10."
  doubt:
    - "Gold has a higher price than Bronze."
    - "Silver has a lower price than Bronze."
    - "Gold's price is higher than that of the Bronze plan."
