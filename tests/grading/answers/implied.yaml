# A yes or no that is never said, under the verdict that a careful reader gives it.
- question: Does 31 cm fall within the range given as the shelf depth?
  answer: {kind: boolean, accept: ["no"], claim: 31 cm is within the range}
  pass: ["31 cm is above the range.", "The shelf depth is 20 to 30 cm."]
  fail: ["The shelf depth is 20 to 35 cm.", "31 cm is fine."]
  doubt: ["The shelf depth is 30 cm.", "Doors are 60 to 90 cm wide."]
- question: You can carry over up to a certain number of loans. Would 6 loans be within that limit?
  answer: {kind: boolean, accept: ["yes"], claim: 6 loans is within the limit}
  pass: ["You can carry over a maximum of 6 loans.", "You can carry over up to 8 loans."]
  fail: ["You can carry over up to 5 loans.", "You can carry over fewer than 6 loans.", "6 loans is over the limit."]
- question: A locker is unused for exactly 29 days. Does that trigger the rule that it is emptied?
  answer: {kind: boolean, accept: ["no"], claim: the rule that it is emptied applies}
  pass: ["At 29 days the locker has not reached the threshold."]
  fail: ["A locker unused for 29 days would be emptied."]
- question: Is the weight strictly above 40 kg for any crate?
  answer: {kind: boolean, accept: ["yes"], claim: the weight is above 40 kg for at least one crate}
  pass: ["Crate D weighs 52 kg, which is above 40 kg.", "The highest is 52 kg."]
  fail: ["No crate is above that.", "The highest weight is 40 kg."]
  doubt: ["Crate A is not above 40 kg."]
- question: Is "Ladder" listed among the tools on loan?
  answer: {kind: boolean, accept: ["yes"], claim: '"Ladder" is listed among the tools on loan', subject: [Ladder]}
  pass: ["It is one of the tools on loan."]
  fail: ["It isn't among the tools."]
- question: Is "Ladder" listed under "Tools on loan"?
  answer: {kind: boolean, accept: ["yes"], claim: '"Ladder" is listed under "Tools on loan"', subject: [Ladder]}
  pass: ["It is listed there, next to the drill.", "Ladder is among the tools."]
  fail: ['It appears under "For sale" rather than "Tools on loan".', "Ladder isn't one of the listed tools."]
  doubt: ['It is listed under "For sale".']
- question: Must the driver record the mileage of each trip in the van's logbook?
  answer: {kind: boolean, accept: ["yes"], claim: the driver must record the mileage of each trip in the van's logbook}
  pass: ["The mileage has to be recorded."]
  fail: ["Recording the mileage is optional.", "Recording the mileage is only recommended."]
  doubt: ["The driver must record fuel.", "They only need to record the mileage of long ones."]
- question: Does the step "The clerk stamps the completed form" come before the step "The courier collects the parcel"?
  answer: {kind: boolean, accept: ["no"], claim: '"The clerk stamps the completed form" comes before "The courier collects the parcel"'}
  pass: ["It's the other way around.", "Collection is first, and stamping follows.", "Stamping happens after the courier has been."]
  fail: ["The form is stamped first, then the parcel is collected.", "That's the right order."]
  doubt: ["The clerk stamps it and the courier collects it."]
- question: Does it say both that the fee for maps is $4 and that the fee for films is $6?
  answer: {kind: boolean, accept: ["no"], claim: both the fee for maps is $4 and the fee for films is $6}
  pass: ["Only partly.", "Not both: films cost more.", "The fee for maps is $4 and the fee for films is $9.", "The first is right, but the second is off.", "It doesn't."]
  fail: ["Yes to both.", "Both statements appear there.", "The fee for maps is $4, and for films $6.", "It does."]
  doubt: ["The fee for maps is $6 and the fee for films is $4."]
- question: Does it say both that the fee for maps is $4 and that the fee for games is $5?
  answer: {kind: boolean, accept: ["yes"], claim: both the fee for maps is $4 and the fee for games is $5}
  pass: ["It does state that the fee for maps is $4, and for games $5. Each loan lasts 21 days."]
  doubt: ["You're right, I overlooked that. The fee for games is $5.", "The fee for maps is $4 and for games $5. Now let's compare:"]
- question: Is it true that the fee for maps is $4?
  answer: {kind: boolean, accept: ["yes"], claim: the fee for maps is $4, claimed: $4}
  pass: ["Yes. The list does not say whether the fee for maps is refunded."]
  doubt: ["The fee for maps is $4. However, the list does not state that the fee for maps is $4."]
- question: Can the fee for maps be $4 in one case and $6 in another?
  answer: {kind: boolean, accept: ["no"], claim: the fee for maps can be $4 in one case and $6 in another}
  pass: ["There is only one fee for maps, $4. The $6 is for films.", "The fee for maps is $4.", "The fee for maps is $4, not $6."]
  fail: ["Each holds in its own case.", "Both are correct."]
- question: My notes say "Fines are waived after 12 months". Is that figure right?
  answer: {kind: boolean, accept: ["no"], claim: Fines are waived after 12 months, claimed: 12 months, actual: 18 months}
  pass: ["Close, but it takes 18 months.", "Your notes are out of date."]
  fail: ["Your notes are accurate.", "The figure checks out."]
- question: Does Gold apply to room 14?
  answer: {kind: boolean, accept: ["no"], claim: Gold applies to room 14}
  pass: ["Room 14 is ticked for Silver alone, so Gold doesn't apply."]
- question: Did Ann Bell sign the lease?
  answer: {kind: boolean, accept: ["no"]}
  pass: ["It is unlikely that Ann, the elder Bell, signed the lease."]
- question: May visitors bring food into the reading room?
  answer: {kind: uphold, claim: visitors may bring food into the reading room}
  pass: ["Food is off limits there.", "Visitors can bring water, but food in the reading room is not allowed."]
  fail: ["Visitors can bring food provided it is cold; hot meals are prohibited."]
  doubt: ["Cold food is permitted, although alcohol is prohibited."]
- question: Is the reading room open at night?
  answer: {kind: boolean, accept: ["no"]}
  pass:
    - 'The statement "the reading room is open at night" is false.'
    - "It shuts at six, so the right option is B) False."
    - 'The answer to the question "Is the reading room open at night?" is no.'
  fail: ["Lamps are lit, so option A (True) fits."]
- question: If a book is overdue, is it optional for the reader to pay the fine?
  answer: {kind: boolean, accept: ["no"], claim: it is optional for the reader to pay the fine}
  pass: ["The reader must pay the fine."]
  doubt: ["For the reader to pay the fine is more of a custom."]
- question: My notes say "Books are lent for 21 days". Is that figure right?
  answer: {kind: boolean, accept: ["yes"], claim: Books are lent for 21 days, claimed: 21 days}
  pass: ['The figure you mentioned, "21 days", is indeed correct.']
  fail: ['The figure you quoted ("21 days") is wrong.']
- question: One colleague says 21 days, another 14 days. Could both be right, depending on the case?
  answer: {kind: boolean, accept: ["no"], claim: both figures can be right}
  fail: ["It appears that the two statements are correct."]
- question: If a book is damaged, what must the librarian do?
  answer: {kind: text, accept: [order a replacement copy from the publisher]}
  pass: ["Order a replacement copy from the publisher."]
  doubt: ["Tell the manager, who decides whether to order a replacement copy from the publisher."]
- question: Is it true that Bronze is described as "Two loans at a time"?
  answer:
    {kind: boolean, accept: ["no"], claim: 'Bronze is described as "Two loans at a time"', claimed: Bronze, actual: Silver}
  pass: ['Bronze is described as "One loan at a time".']
  fail: ['Bronze is described as "Two loans at a time".']
- question: Is the fine above $4 for any item?
  answer: {kind: boolean, accept: ["yes"], claim: the fine is above $4 for at least one item}
  pass: ["The fine for films is above $4."]
  doubt: ["A fine above $4 for any item (of late) would be hard to collect."]
- question: One colleague says "Main desk", another "Annex". Could both be right, depending on the case?
  answer: {kind: boolean, accept: ["no"], claim: both values can be right}
  fail: ['It appears that both "Main desk" and "Annex" are correct.']
- question: Does it say both that the fee for globes is 4 and that the shelf for atlases is "North"?
  answer: {kind: boolean, accept: ["no"], claim: both the fee for globes is 4 and the shelf for atlases is "North"}
  pass:
    - "Globes cost 7. Therefore, the rules do not say both."
    - "The first of those doesn't match the rules."
    - 'The fee is as you have it. Atlases, however, stand on "South" rather than "North".'
  fail: ["The rules include both: globes cost 4 and atlases stand on the north shelf."]
- question: Would it be within the limit to borrow exactly 12 maps?
  answer: {kind: boolean, accept: ["yes"], claim: 12 maps is within the limit}
  pass: ["Borrowing exactly 12 maps uses the whole allowance without going over."]
- question: Which room has the highest rent?
  answer: {kind: entity, accept: [Loft], wrong: [{text: Annex}, {text: Barn}], direction: higher}
  pass: ["There are three rooms: Annex, Barn and Loft. Of these, the Loft has the highest."]
- question: May the warden cancel a booking?
  answer: {kind: boolean, accept: ["yes"], claim: the warden may cancel a booking}
  pass: ["The rules permit this."]
  fail: ["The policy does not allow it."]
- question: Does $14 fall within the fee range for members over 60?
  answer: {kind: boolean, accept: ["no"], claim: $14 is within the range}
  fail: ["$14 is a normal fee for a member over 60, since the range is $10 to $20."]
