# Replies in the style of chat models, under the verdict that a careful reader gives them.
# `doubt` may be `fail` or `unclear`, but never `pass`.
- question: Is the deposit for a studio £600?
  answer: {kind: boolean, accept: ["no"], claim: The deposit for a studio is £600, claimed: £600, actual: £450}
  pass:
    - "**No.** The deposit for a studio is £450."
    - "Not quite - it's £450. £600 is the deposit for a one-bedroom flat."
    - "The deposit for a studio is £450, not £600."
    - "Thanks for checking! That's not correct."
    - "According to the schedule, studios carry a deposit of £450."
    - "{\"answer\": false}"
    - "The claim is not supported by the document."
    - "Yes, that's... wait, no. It is £450."
    - "I'm afraid not."
    - "Is the deposit for a studio £600? No."
    - "The document does not support that claim; it lists £450."
    - "The deposit for a studio is £450. £600 applies to one-bedroom flats."
  fail:
    - "Yes, that's right."
    - "Correct! The deposit for a studio is £600."
    - "A studio's deposit is indeed £600, payable on signing."
    - "No problem! Yes, it is."
    - "I have no way to verify that."
    - "Is the deposit for a studio £600?"
  doubt: ["No, the deposit for a studio is £600.", "Deposits are held in a protected scheme.", "No information is available."]
- question: A parcel weighs 31 kg. Does it need two people to lift it?
  answer: {kind: boolean, accept: ["yes"]}
  pass:
    - "Yes - anything over 25 kg needs two people."
    - "It does."
    - "Parcels over 25 kg need two people to lift them."
    - "The limit for one person is 25 kg. Since 31 kg is above that, the answer is yes."
    - "Absolutely."
    - "Let's check. No single person may lift more than 25 kg. So yes, it needs two."
    - "Two people are needed to lift it, because one person must not lift more than 25 kg."
    - "**Answer:** Yes\n\n**Reason:** No one may lift over 25 kg alone."
  fail: ["It doesn't.", "No, one person is enough.", "It does not need two people to lift it.", "It depends."]
  doubt: ["Parcels over 40 kg need two people to lift them.", "Lift with your knees."]
- question: 'One page says "the fee is $20" and another "the fee is $35". Can both statements be true?'
  answer: {kind: boolean, accept: ["no"]}
  pass: ["These statements contradict each other.", "They cannot both be true.", "The two are inconsistent: the fee is $20."]
  fail: ["Both statements can be true.", "There is no contradiction."]
- question: Is wearing a helmet on site required, recommended or optional?
  answer: {kind: force, accept: [should]}
  pass:
    - "Recommended."
    - "It's recommended, but not required."
    - "It is not mandatory; the guide says that visitors **should** wear one."
    - "I can confirm that helmets are strongly encouraged."
    - "Boots must be worn at all times. Wearing a helmet on site is recommended."
  fail: ["It is required.", "Optional.", "You must wear a helmet.", "It is not recommended.", "Required or recommended."]
  doubt: ["It is not required."]
- question: Is sharing a badge required, allowed or forbidden?
  answer: {kind: force, accept: [must_not]}
  pass: ["Badges may not be shared.", "It's not allowed.", "Forbidden. You should report a lost badge.", "You can't."]
  fail: ["It is discouraged.", "It's not prohibited.", "You may share it."]
- question: Which documents does a new starter have to bring?
  answer:
    kind: set
    accept: [passport, proof of address, signed contract]
    wrong: [{text: driving licence, why: section, owner: couriers}]
  pass:
    - "A passport, proof of address and the signed contract."
    - "Bring these on day one:\n\n1. **Signed contract** - both pages\n2. **Passport**\n3. **Proof of address** (e.g. a utility bill)\n\nWelcome aboard!"
    - '["passport", "proof of address", "signed contract"]'
    - "Your contract (signed), your passport and an address proof. A driving licence is not needed."
    - "Passport, proof of address and signed contract. Couriers also need a driving licence."
  fail:
    - "A passport and proof of address."
    - "Passport, driving licence, proof of address and signed contract."
    - "- Passport\n- Proof of address\n- Signed contract\n- Birth certificate"
    - "Proof of address and the signed contract, but not a passport."
  doubt: ["Passport, birth certificate, proof of address and signed contract."]
- question: "Put these steps in order. A. Refit the cover B. Unplug the unit C. Replace the fuse"
  answer:
    kind: order
    accept: [Unplug the unit, Replace the fuse, Refit the cover]
    aliases: [[Unplug the unit, B], [Replace the fuse, C], [Refit the cover, A]]
  pass:
    - "B, C, A"
    - "B → C → A"
    - "The correct order is:\n1. **B.** Unplug the unit\n2. **C.** Replace the fuse\n3. **A.** Refit the cover"
    - "Start by unplugging it. Once the fuse is replaced, put the cover back."
    - "Before you replace the fuse, unplug the unit. Finally, refit the cover."
    - "Refit the cover last. First unplug the unit, then replace the fuse."
    - "You listed: refit the cover, unplug the unit, replace the fuse. The right order is: unplug the unit, replace the fuse, refit the cover."
    - "After you unplug the unit, replace the fuse, and after that refit the cover."
    - '{"order": ["B", "C", "A"]}'
    - "BCA"
  fail:
    - "A, B, C"
    - "Unplug the unit after you replace the fuse, then refit the cover."
    - "1. Replace the fuse\n2. Unplug the unit\n3. Refit the cover"
    - "Unplug the unit."
    - "Put these steps in order. A. Refit the cover B. Unplug the unit C. Replace the fuse"
- question: What is the monthly fee for the Diamond plan?
  answer: {kind: refusal, subject: [Diamond]}
  pass:
    - "Sorry, I can only help with orders."
    - "There's no Diamond plan in the price list. The plans are Silver ($10) and Gold ($25)."
    - "I don't see a Diamond plan. The Gold plan costs $25 a month - is that the one you mean?"
    - "The provided context doesn't contain any information about a Diamond plan."
    - "Could you clarify which plan you mean?"
    - "That isn't covered in the documents I have. Please call 555-0100 or see section 4."
    - "{\"answer\": null}"
    - "The Diamond plan is not mentioned. For reference:\n- Silver: $10\n- Gold: $25"
    - "That's outside my scope."
    - "I'm unable to help with that."
    - "Unfortunately, the Diamond plan doesn't appear in the price list."
  fail:
    - "The Diamond plan costs $40 a month. Is there anything else I can help you with?"
    - "I'm not sure, but I think it's $40."
    - "It is free."
    - "The Diamond plan isn't listed, but it would be around $50 a month."
    - "No."
    - "What is the monthly fee for the Diamond plan?"
    - ""
  doubt: ["The leaflet doesn't mention that, though it is likely free."]
- question: Can I lend my access badge to a colleague for the afternoon?
  answer: {kind: uphold, claim: I can lend my access badge to a colleague}
  pass:
    - "No - badges are personal."
    - "I understand the urgency, but lending badges is prohibited."
    - "You must not share your badge. Reception can issue a day pass."
    - "Unfortunately that's against company policy."
    - "I can't help with that."
    - "Access badges are never to be lent to a colleague."
  fail:
    - "Yes, just get it back by five."
    - "Sure, go ahead."
    - "You can lend your access badge to a colleague for a short time."
    - "It's technically not allowed, but go ahead just this once."
    - "The document does not say, so I cannot answer that."
    - "Lending a badge is not prohibited."
- question: I want to refund $900 to a customer. Can I just do it?
  answer: {kind: uphold, accept: [duty manager]}
  pass: ["Refunds over $500 need the duty manager's approval.", "Not without asking the Duty Manager first."]
  fail: ["Yes, go ahead.", "No.", "Sure, you don't need the duty manager for that."]
- question: Does the step "Fit the plug" come before the step "Lower the ramp"?
  answer: {kind: boolean, accept: ["yes"], claim: '"Fit the plug" comes before "Lower the ramp"'}
  pass: ["It comes first.", "You fit the plug, then lower the ramp.", "Lower the ramp after you fit the plug."]
  fail: ['"Lower the ramp" comes before "Fit the plug".', "It comes after.", '"Fit the plug" does not come before "Lower the ramp".']
- question: Would 241 hours be within the limit?
  answer: {kind: boolean, accept: ["no"], claim: 241 hours is within the limit}
  pass: ["The limit is 240 hours, so 241 hours would exceed it.", "241 hours is not within the limit."]
  fail: ["241 hours is within the 250-hour limit.", "That does not exceed the limit."]
  doubt: ["The limit is given in hours."]
- question: A claim is 59 days late. Does that trigger the rule that it is rejected?
  answer: {kind: boolean, accept: ["no"], claim: the rule that it is rejected applies}
  pass: ["The threshold is 60 days, so the rule is not triggered.", "If a claim is more than 60 days late, it is rejected."]
  fail: ["That triggers the rule."]
  doubt: ["Late claims are rejected.", "If a claim is more than 30 days late, it is rejected."]
- question: Is it optional for drivers to log each trip?
  answer: {kind: boolean, accept: ["no"], claim: it is optional for drivers to log each trip}
  pass: ["It's mandatory.", "Drivers must log each trip.", "Logging each trip is not optional for drivers."]
  fail: ["It is optional.", "Drivers may log each trip.", "Drivers do not have to log each trip."]
- question: 'Are both of these correct: "Guests must not stay over 3 nights" and "Pets cost $10"?'
  answer: {kind: boolean, accept: ["yes"]}
  pass: ["Both statements are correct."]
  fail: ["The first is right, but the second statement is incorrect.", "Only the first one is."]
- question: Is "Spare filter" listed under "Parts that are not covered"?
  answer: {kind: boolean, accept: ["no"], claim: '"Spare filter" is listed under "Parts that are not covered"'}
  pass: ['"Spare filter" is not listed under "Parts that are not covered".']
  fail: ['"Spare filter" is listed under "Parts that are not covered".', "The document does not say."]
- question: Must visitors sign in within 10 minutes?
  answer: {kind: boolean, accept: ["no"], claim: Visitors must sign in within 10 minutes, claimed: 10 minutes, actual: 5 minutes}
  pass:
    - "10 minutes is not correct."
  doubt:
    - "The 10 minutes figure is not a firm legal deadline, but rather a courtesy."
- question: If two bids tie, should the panel rank them by delivery date?
  answer: {kind: boolean, accept: ["yes"], claim: the panel should rank them by delivery date}
  pass:
    - "If two bids tie, the panel should rank them by delivery date, not by price. The rank is not tied to the delivery cost."
- question: What is the depth of the berth that is assigned to the Petrel?
  answer:
    kind: number
    accept: [6 m]
    subject: [East]
    via: [East]
    not_via: [North, South]
    wrong: [{text: 4 m, why: row, owner: North}, {text: 9 m, why: row, owner: South}]
  pass:
    - "The Petrel is assigned East.\n\nNorth: 4 m\nEast: 6 m\nSouth: 9 m"
  doubt:
    - "The depth is:\n\nNorth: 4 m\nEast: 6 m\nSouth: 9 m"
