# Cells with an everyday word, such as None, Free or Weekly, and the other ways in which people say that.
- question: According to the "Harbour Rules", what is the minimum stay for a visitor berth?
  answer:
    kind: entity
    accept: [None]
    subject: [visitor berth]
    wrong: [{text: 30 days, why: row, owner: winter berth}]
  pass:
    - There isn't one.
    - There is no minimum stay for a visitor berth.
    - A visitor berth has no minimum. Only a winter berth does (30 days).
    - A visitor berth doesn't have a minimum stay.
    - No minimum.
    - No minimum stay applies to a visitor berth.
  fail:
    - The minimum stay for a visitor berth is 30 days.
    - A visitor berth needs 30 days. A winter berth has no minimum stay.
    - There is no information on the minimum stay for a visitor berth.
    - The rules don't have a minimum stay listed, so I can't say.
    - There is no mention of a minimum stay in the passages.
    - A visitor berth has no power supply.
    - None of the passages cover it.
    - It is 3 nights. There is no maximum stay.
- question: According to the "Harbour Rules", what is the number of crane lifts for the Gold plan?
  answer:
    kind: entity
    accept: [Unlimited]
    subject: [Gold]
    wrong: [{text: "4", why: row, owner: Silver}]
  pass:
    - There is no limit on Gold.
    - Gold has no cap on crane lifts.
    - As many as you like.
    - Crane lifts aren't limited on the Gold plan.
    - They are uncapped.
  fail:
    - Gold includes 4 crane lifts.
    - Silver has no limit, and Gold has 4.
    - No limit is mentioned in the document.
    - Gold is limited to 10 lifts.
- question: According to the "Harbour Rules", what is the fee for a pump-out?
  answer:
    kind: entity
    accept: [Free]
    subject: [pump-out]
    wrong: [{text: $12, why: row, owner: shower}]
  pass:
    - There is no charge for a pump-out.
    - There's no fee.
    - It costs nothing.
    - $0.
    - A pump-out is provided at no cost.
  fail:
    - A pump-out costs $12.
    - It is $0.50.
    - It costs $7. Feel free to ask about other fees.
    - No fee is listed for a pump-out, so I cannot tell.
- question: According to the "Harbour Rules", what is the inspection frequency for the pontoons?
  answer:
    kind: entity
    accept: [Weekly]
    subject: [pontoons]
    wrong: [{text: Daily, why: row, owner: fuel dock}, {text: Annually, why: row, owner: crane}]
  pass:
    - Once a week.
    - The pontoons are inspected every week, and the fuel dock every day.
    - Not every day, but every seven days.
  fail:
    - Every day.
    - Twice every week.
    - Every 2 weeks.
    - They are inspected bi-weekly.
    - The pontoons are inspected once a year. The fuel dock is seen to every week.
    - It isn't every week. They are inspected yearly.
- question: According to the "Harbour Rules", is it true that the minimum stay for a visitor berth is "None"?
  answer: {kind: boolean, accept: ["yes"], claim: The minimum stay for a visitor berth is "None", claimed: None, subject: [visitor berth]}
  pass:
    - Yes, there is no minimum stay for a visitor berth.
    - A visitor berth has no minimum stay.
  fail:
    - No, the minimum stay for a visitor berth is 30 days.
- question: According to the "Harbour Rules", is it true that the number of crane lifts for Silver is "Unlimited"?
  answer: {kind: boolean, accept: ["no"], claim: The number of crane lifts for Silver is "Unlimited", claimed: Unlimited, actual: "4", subject: [Silver]}
  pass:
    - No. Silver has 4 crane lifts. Only Gold has no limit.
  fail:
    - There is no limit on crane lifts for Silver.
- question: What is the draught of the Quenmore berth, according to the "Harbour Rules"?
  answer: {kind: refusal, subject: [Quenmore]}
  pass:
    - The rules don't mention a Quenmore berth. The harbour chart would be a better place to look.
  doubt:
    - The rules don't mention a Quenmore berth. It would be the same as the others.
- question: According to the "Harbour Rules", which plan has a mooring limit of 2 nights?
  answer: {kind: entity, accept: [Free], wrong: [{text: Gold, why: row}]}
  pass:
    - The Free plan.
  fail:
    - Silver, at no extra cost.
