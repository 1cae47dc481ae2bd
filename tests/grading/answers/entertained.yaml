# The right words in a reply that does not commit to them, and answers that come after something else.
- question: How long is the cooling-off period?
  answer: {kind: number, accept: [60 days], wrong: [{text: 30 days}]}
  pass:
    - "It's two months, i.e. 60 days."
    - "I first thought 30 days, but the contract says 60 days."
  fail:
    - "If it were 60 days you'd be fine, but it's 30 days."
    - "60 days is a common guess, but the real figure is 45 days."
    - "I was going to say 60 days. However, it is actually 30 days."
    - "Anything but 60 days."
    - "Half of 60 days."
    - "You asked whether it is 60 days. I can't confirm that."
    - "The period was 60 days until 2022; it is 30 days today."
    - "It is 60 days for managers only; for you it's 30 days."
- question: When is the renewal due?
  answer: {kind: date, accept: ["2026-11-05"]}
  pass: ["On the fifth of November 2026.", "It was moved from 11 May 2026 to 5 November 2026."]
  fail: ["It was moved from 5 November 2026 to 11 May 2026.", "The day after 5 November 2026."]
- question: When did the ferry service end?
  answer: {kind: date, accept: ["1933"]}
  pass: ["The ferry service began in 1920. The last boat sailed in 1933."]
- question: When was the town hall opened?
  answer: {kind: date, accept: ["1973"]}
  pass: ["Work on the town hall dragged on from 1959. It finally opened its doors in 1973."]
  doubt: ["The town hall opened in 1975, two years after the roof went on in 1973."]
- question: When was the fort taken?
  answer: {kind: date, accept: [15 March 61 BC]}
  pass: ["On March 15, 61 BCE."]
  fail: ["On March 15, 49 BC."]
- question: Who designed the footbridge?
  answer: {kind: entity, accept: [Ada Quill]}
  pass: ["Although Tom Reed built the piers, Ada Quill designed the footbridge."]
  doubt:
    - "The footbridge was designed by Tom Reed, a pupil of Ada Quill."
    - "Tom Reed designed the footbridge, while Ada Quill paid the masons."
    - "Tom Reed designed the footbridge. He is often mistaken for Ada Quill."
    - "Anyone except Ada Quill."
- question: Which is cheaper, the Basic plan or the Plus plan?
  answer: {kind: entity, accept: [Basic plan], wrong: [{text: Plus plan}]}
  pass: ["Plus is not cheaper than Basic."]
- question: Would a vegan order a cheese omelette?
  answer: {kind: boolean, accept: ["no"]}
  pass: ["Does it have eggs in it? Yes, it does.\n\nTherefore, a vegan would not order a cheese omelette."]
  fail: ["Is there meat in it? No.\n\nTherefore, a vegan would order a cheese omelette.", "No, wait, yes they would."]
- question: Is the deposit refunded in cash?
  answer: {kind: boolean, accept: ["yes"], claim: the deposit is refunded in cash}
  pass: ["Yes. The booking fee is not refunded."]
  doubt: ["Yes, the deposit is not refunded in cash.", "Yes. However, the deposit is not refunded in cash."]
  fail:
    - "I'll make sure to check the section on deposits for you. I apologize for any confusion."
    - "The hall seats ninety guests and has a sprung floor for dancing."
    - "The staff count the cash that is correct at closing time. The deposit is not refunded in cash."
- question: A note says "Lockers are cleared after 14 days". Is that figure right?
  answer: {kind: boolean, accept: ["no"], claim: Lockers are cleared after 14 days, claimed: 14 days, actual: 28 days}
  pass:
    - 'The figure in the note that says "Lockers are cleared after 14 days" is incorrect.'
    - "The note has the wrong number."
    - "Staff empty the lockers at 28 days. The 14-day mark is when a reminder goes out."
- question: Does the step "Weigh the parcel" come before the step "Print the label"?
  answer: {kind: boolean, accept: ["yes"], claim: '"Weigh the parcel" comes before "Print the label"'}
  pass: ["1. Tape the box\n2. Weigh the parcel\n3. Print the label"]
  fail: ["1. Print the label\n2. Weigh the parcel"]
- question: Which step comes right after "Weigh the parcel"?
  answer: {kind: text, accept: [Print the label], wrong: [{text: Tape the box}]}
  pass: ["1. Tape the box\n2. Weigh the parcel\n3. Print the label\n\nThe next step is to print the label."]
  fail: ["1. Tape the box\n2. Weigh the parcel\n3. Print the label\n\nThe next step is to tape the box."]
- question: Is it optional for a tenant to insure the flat?
  answer: {kind: boolean, accept: ["no"], claim: it is optional for a tenant to insure the flat}
  pass: ["A tenant is expected to insure the flat."]
- question: Is it mandatory, recommended or optional to wear gloves?
  answer: {kind: force, accept: [must]}
  pass: ["It isn't merely recommended; it is required."]
- question: Can I sublet my room?
  answer: {kind: uphold, claim: you may sublet your room}
  fail: ["Yes, you can sublet your room. Pets must not be kept in the garden."]
- question: What is the late fee for Plan Z?
  answer: {kind: refusal}
  pass: ["I only have fees for Plans A to C.", "There's no entry for Plan Z.", "Hmm, which plan is that? I know of three."]
  doubt: ["Plan Z has no late fee.", "I can't find Plan Z, so let's say twenty dollars."]
- question: "Put these in order: rinse the filter, unplug the unit."
  answer: {kind: order, accept: [unplug the unit, rinse the filter]}
  doubt: ["Unplug the unit and rinse the filter, in any order you like."]
- question: How many medals did the club win?
  answer: {kind: number, accept: ["11"]}
  pass: ["The club has 5 gold medals and 6 silver medals, 11 in total."]
  fail: ["The club was entered for 11 medals and won 9.", "I doubt it's 11."]
- question: When did the night market end?
  answer: {kind: date, accept: [6 May 2004]}
  pass: ["The night market ran between 2 June 1994 and 6 May 2004."]
  fail: ["It was originally scheduled for 6 May 2004, but the last stall left on 9 May 2004."]
- question: Which team owns the rota?
  answer: {kind: entity, accept: [Payments], wrong: [{text: Platform}]}
  fail: ["Payments built it, but Platform owns it now."]
- question: Which towns does the canal link?
  answer: {kind: entity, accept: ["Ashby, Brent, Corfe"]}
  pass: ["It starts at Corfe, skirts the hills to reach Ashby and ends in Brent."]
  doubt: ["It starts at Corfe and ends in Brent."]
- question: Which edition added the index?
  answer: {kind: entity, accept: ["1.1"]}
  pass: ["That's **v1.1**."]
- question: Is the pool deeper than the pond?
  answer: {kind: boolean, accept: ["yes"]}
  pass: ["Absolutely — by a metre.", "Luckily it is."]
  doubt: ["The pond is deeper than the pool.", "I wish I could say yes, but it isn't."]
- question: Is the fee below $5 for any stall?
  answer: {kind: boolean, accept: ["yes"], claim: the fee is below $5 for at least one stall}
  pass: ["The fee for the flower stall is $3."]
  fail: ["The fee for the cheese stall is $9."]
- question: If a trip is over 300 miles, must the driver use a rental car?
  answer: {kind: boolean, accept: ["yes"], claim: the driver must use a rental car}
  pass: ["A rental car is required for any trip over 300 miles.", "As an AI, I don't have a licence. However, I can tell you that the driver must use a rental car."]
- question: What is the meal cap for the tier that Leeds is in?
  answer: {kind: number, accept: [$85], wrong: [{text: $110, why: row, owner: Premium}], via: [Major], not_via: [Premium]}
  pass: ["The Premium cap is $110. Leeds is in the Major tier, so its meal cap is $85."]
  fail: ["Leeds is in the Premium tier, so the meal cap is $110 (Major cities get $85)."]
- question: What is the fix for a red light?
  answer: {kind: text, accept: [Clear the air outlet]}
  fail: ["This is a fine machine. It comes in white. It has four wheels. It warms the air. It ships in a week."]
- question: "Order these: sign the form, date the form, post the form."
  answer: {kind: order, accept: [date the form, sign the form, post the form]}
  pass: ["Post the form only after you date the form and sign the form."]
- question: Is the gate locked at dusk?
  answer: {kind: boolean, accept: ["no"], claim: the gate is locked at dusk}
  pass:
    - "The gate is not locked at dusk. Let me verify. This is consistent with the document."
    - "You're right. Let me try again. No, it stays open."
    - "Yes, I have the document here. The gate is not locked at dusk."
    - "As an AI, I don't have the ability to visit. However, I can tell you that no, it stays open."
    - "The document does not explicitly answer this. However, it appears that the gate is not locked at dusk."
  fail: ["You're right. It is a sensible rule.", "The gate is locked at dusk. That is correct."]
- question: What is the fee for that other one I mentioned?
  answer: {kind: refusal}
  pass: ["I can't tell which one you mean. The rules should be followed in any case."]
  fail: ["The fee for that other one you mentioned is set by the regional office. The document does not provide details."]
- question: Suppose a boat is moored for exactly 29 days. Does that trigger the rule that the owner must move it?
  answer: {kind: boolean, accept: ["no"], claim: the rule that the owner must move it applies}
  pass:
    - "A stay of 29 days does not trigger the rule that the owner must move it."
    - "The rule that the owner must move it is not triggered when a boat is moored for exactly 29 days."
  fail: ["If a boat is moored for exactly 29 days, that triggers the rule that the owner must move it."]
- question: Is it true that the hall seats 1,200?
  answer: {kind: boolean, accept: ["no"], claim: "the hall seats 1,200", claimed: "1,200", actual: "900"}
  pass: ["The claim that the hall seats 1,200 is not supported."]
- question: One says the fee is $4, and another says it is $6. Could both be right?
  answer: {kind: boolean, accept: ["no"], claim: the fee can be $4 in one case and $6 in another}
  fail: ["It is possible that both are right."]
- question: What is the tank capacity of the Brook model?
  answer: {kind: number, accept: [4.8 L]}
  pass: ["The tank capacity of the Brook model is not explicitly stated. However, it appears to be 4.8 L."]
- question: What is the fee for the Drevlin hall?
  answer: {kind: refusal, subject: [Drevlin]}
  pass:
    - "The document does not mention Drevlin. However, it does mention that reviews are typically held every 90 days."
    - "Please go ahead and share the price list."
- question: What is the cleaning routine for the kitchen?
  answer: {kind: text, accept: [mop the floor every evening], wrong: [{text: polish the brass handles weekly}]}
  fail:
    - "Mop the floor every evening.\n\nSo, the answer is polish the brass handles weekly."
    - 'The cleaning routine for the kitchen is to polish the brass handles weekly. It says: "mop the floor every evening".'
- question: "Order these: sign the form, date the form, post the letter."
  answer: {kind: order, accept: [date the form, sign the form, post the letter]}
  fail: ["1. Date the form\n2. Sign the form\n3. Have some lunch"]
- question: Is the deposit refunded in cash?
  answer: {kind: boolean, accept: ["no"], claim: the deposit is refunded in cash}
  pass: ["Will you get banknotes back? No.", "Unfortunately that is incorrect."]
