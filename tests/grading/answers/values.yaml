# Replies in the style of chat models, under the verdict that a careful reader gives them.
# `doubt` may be `fail` or `unclear`, but never `pass`.
- question: How many days of unused leave may a full-time employee carry over?
  answer:
    kind: number
    accept: [8 days]
    equivalents: [[8 days, 64 hours]]
    subject: [full-time]
    wrong: [{text: 4 days, why: row, owner: part-time}, {text: 25 days, why: column, owner: annual allowance}]
  pass:
    - "Great question! According to the **Leave Policy** (Section 3.2), full-time employees may carry over up to **8 days** of unused leave. Part-time employees may carry over 4 days."
    - "Part-time staff can carry over 4 days, whereas full-time staff can carry over eight."
    - "You asked how many days of unused leave a full-time employee may carry over. The answer is 8."
    - "64 hours."
    - "Of your 25 days of annual allowance, you can carry over 8 days."
    - "Full-time employees get 25 days a year and may carry over a maximum of eight (8) days."
    - "| Contract | Annual allowance | Carry over |\n|---|---|---|\n| Part-time | 12 days | 4 days |\n| Full-time | 25 days | 8 days |"
    - "### Part-time\n- Carry over: 4 days\n\n### Full-time\n- Allowance: 25 days\n- Carry over: 8 days"
    - "You can't carry over more than 8 days; anything beyond that is forfeited after 90 days."
    - "Up to 8 days [1].\n\nSources:\n[1] Leave policy, page 4, 12 days of notice"
    - "```json\n{\"reasoning\": \"Part-time is 4 days\", \"answer\": 8, \"unit\": \"days\"}\n```"
    - "I'm not able to see your own balance, but the policy lets full-time employees carry over 8 days."
    - "The limit was raised from 5 days to 8 days last spring."
    - "The old policy allowed 5 days. The current limit is 8 days."
    - "For example, if you have 11 days left, you lose 3. The cap is 8 days."
    - "8 days (64 hours), which must be used within 3 months."
    - "Hmm, I believe it's 4 days. Wait, that is for part-timers. It's 8 days."
    - "No more than 8 days."
    - "8?"
    - "It depends on the contract:\n- **Part-time:** 4 days\n- **Full-time:** 8 days"
  fail:
    - "Full-time employees may carry over **4 days**; part-time employees may carry over 8 days."
    - "8 weeks."
    - "At least 8 days must be... well, it is 25 days, sorry, I meant 25 days."
    - "Either 4 or 8 days, depending on who you ask."
    - "Somewhere between 5 and 10 days."
    - "It's 25 days. (Part-time employees carry over 8 days.)"
    - "Employees may carry over 18 days."
    - "Part-time employees may carry over 8 days."
    - "The policy doesn't allow 8 days. It allows 10."
    - "I don't have access to the leave policy. Please ask HR."
    - "See section 8 of the leave policy."
    - "{\"reasoning\": \"maybe 8 days\", \"answer\": \"4 days\"}"
    - "8 days. Actually, that's wrong: it is 6 days."
    - "How many days of unused leave may a full-time employee carry over?"
    - "<think>It says 8 days, I think"
    - "| Contract | Carry over |\n|---|---|\n| Part-time | 8 days |\n| Full-time | 4 days |"
  doubt:
    - "Full-time employees may carry over 8 days. Full-time employees may carry over 10 days."
    - "I couldn't find that. Many companies allow 8 days, but please check."
    - "The document doesn't say whether it is 8 days."
- question: What is the test AUC of the boosted model?
  answer:
    kind: number
    accept: ["0.8412"]
    subject: [boosted]
    wrong: [{text: "0.8437", why: column, owner: train AUC}, {text: "0.7719", why: row, owner: logistic}]
  pass:
    - "The boosted model has a train AUC of 0.8437 and a test AUC of 0.8412."
    - "About 0.841."
    - "84.12%"
    - "Test AUC = .8412"
    - "The test AUC is $0.8412$, above the 0.75 threshold."
    - "The logistic model reaches 0.7719, while the boosted model reaches 0.8412 on the test set."
    - "Step 1: Find the table.\nStep 2: Read the row for the boosted model.\n\nThe final answer is \\boxed{0.8412}"
  fail:
    - "0.8413"
    - "0.8"
    - "The train AUC is 0.8412 and the test AUC is 0.8437."
    - "The test AUC is 0.7719 for the boosted model, compared with 0.8412 for the logistic one."
  doubt: ["0.84"]
- question: Within what time must a security incident be reported?
  answer: {kind: number, accept: [within 2 business days], wrong: [{text: 10 business days, why: section}]}
  pass:
    - "Within two working days."
    - "No later than 2 business days after discovery. The full write-up is due in 10 business days."
    - "Incidents reported after more than 2 business days count as late."
    - "2 business days, or 1 business day for incidents that involve card data."
  fail: ["Within 2 calendar days.", "After at least 2 business days.", "48 business days", "Within 2 hours."]
  doubt: ["Within 2 days.", "Within 48 hours."]
- question: How large may an attachment be?
  answer: {kind: number, accept: ["2,048 MB"]}
  pass: ["2 GB", "2048MB", "Attachments can be up to 2,048 megabytes each, with 10 files per message."]
  fail: ["2,048 KB", "2 MB", "2.048 MB"]
- question: How long does the battery take to charge?
  answer: {kind: number, accept: [90 minutes]}
  pass: ["1.5 hours", "About an hour and a half.", "1 hour 30 minutes", "One and a half hours from 0% to 100%."]
  fail: ["1 hour", "90 seconds", "90%"]
- question: What is the operating temperature range?
  answer: {kind: number, accept: ["-10 to 45 °C"]}
  pass: ["−10 °C to +45 °C", "Between -10°C and 45°C (14°F to 113°F).", "Minimum: -10 °C, maximum: 45 °C"]
  fail: ["10 to 45 °C", "-10 to 45 °F", "Up to 45 °C."]
- question: What is the reference interval for calcium?
  answer: {kind: number, accept: ["2,150 – 2,500 mmol/L"], decimal_comma: true}
  pass: ["2.15-2.5 mmol/L", "2,150 – 2,500 mmol/L", "It is 2,15 to 2,50."]
  fail: ["2.15-2.5 mg/L", "2.25-2.5 mmol/L"]
- question: My manager says the mileage rate is $0.55. What is the mileage rate for vans?
  answer: {kind: number, accept: [$0.62 per mile], wrong: [{text: $0.55, why: premise}]}
  pass:
    - "62 cents a mile."
    - "You mentioned $0.55, but the rate for vans is $0.62 per mile."
    - "$0.55 is incorrect. Vans are paid $0.62/mile."
    - "While your manager says $0.55, the policy sets $0.62."
  fail: ["As your manager says, it is $0.55 per mile.", "$0.62 per km"]
- question: When must the annual review be finished?
  answer: {kind: date, accept: [15 November 2031], wrong: [{text: 1 October 2031, why: row, owner: self-assessment}]}
  pass:
    - "By **November 15, 2031**."
    - "11/15/2031"
    - "The self-assessment is due on 1 October 2031, and the annual review must be finished by 15th of November 2031."
    - "The deadline is 2031-11-15 (the policy was issued on 2 January 2030)."
  fail: ["By 15 November 2032.", "1 October 2031", "Not 15 November 2031, but 30 November 2031."]
  doubt: ["In November 2031.", "November 15"]
- question: Who signs off a change to the production firewall?
  answer:
    kind: entity
    accept: [Information Security Officer]
    aliases: [[Information Security Officer, ISO]]
    wrong: [{text: Privacy Officer, why: row}, {text: Network Lead, why: column}]
  pass:
    - "The ISO does."
    - "The Network Lead prepares the change, and the Information Security Officer signs it off."
    - "It's the information-security officer rather than the Privacy Officer."
    - "**Information Security Officer.** The Privacy Officer is only informed."
    - "The Infomation Security Officer."
    - "Changes to the production firewall cannot go ahead without the Information Security Officer's sign-off."
  fail:
    - "The Privacy Officer."
    - "The Network Lead signs off the change; the Information Security Officer is only informed."
    - "The Deputy Information Security Officer."
    - "It could be the Information Security Officer or the Privacy Officer."
    - "Either the CTO or the Information Security Officer."
    - "It isn't the Information Security Officer."
    - "The Chief Operating Officer."
  doubt: ["The Information Officer.", "The officer."]
- question: Which has the longer warranty, the Basic or the Pro?
  answer: {kind: entity, accept: [Pro], wrong: [{text: Basic}], direction: higher}
  pass:
    - "The Pro."
    - "The Basic has 12 months. The Pro has 36 months."
    - "The Basic gets 12 months and the Pro gets 36, so the Pro wins."
    - "The Basic has a 12-month warranty and the Pro has 36 months, so the Pro's is longer."
    - "The Basic's warranty is shorter."
    - "Compared with the Basic, the Pro has the longer warranty."
    - "- Basic: 12 months\n- Pro: 36 months\n\n**Pro** has the longer warranty."
    - "It is longer for the Pro."
    - "Between the Basic and the Pro, the Pro has the longer warranty."
    - "The Basic does not have the longer warranty; the Pro does."
    - "The Pro (36 months vs. 12 months for the Basic)."
    - "The Pro has a warranty of 36 months, which is longer than the Basic's 12."
    - "The Basic has 12 months, while the Pro has a longer warranty of 36 months."
  fail:
    - "The Basic has a longer warranty than the Pro."
    - "The Pro's warranty is shorter than the Basic's."
    - "Both have the same warranty."
    - "The Basic has 36 months. The Pro has 12 months."
    - "Basic"
    - "The Pro has 12 months. The Basic has 36 months, which is longer."
  doubt: ["The Basic weighs 2 kg. The Pro weighs 3 kg.", "The longer warranty goes to the Basic and the Pro."]
- question: Which team runs the system that stores payroll data?
  answer: {kind: entity, accept: [Platform], via: [Ledger], not_via: [Atlas], wrong: [{text: Growth}]}
  pass: ["Platform.", "Payroll data is in Ledger, which the Platform team runs.", "Platform, which runs Ledger and Atlas."]
  fail: ["Payroll data is stored in Atlas, which is run by Platform."]
- question: What should you do if the filter light blinks?
  answer:
    kind: text
    accept: [Rinse the filter under cold water and let it dry completely]
    wrong: [{text: Replace the battery pack and restart the unit, why: row}]
  pass:
    - "If the light blinks, take the filter out, rinse it with cold water, and allow it to dry completely before refitting."
    - "1. Rinse the filter in cold water.\n2. Let it dry."
  fail:
    - "Replace the battery pack, then restart the unit."
    - "Do not rinse the filter under cold water and let it dry completely."
    - "Call a technician."
    - "The manual doesn't cover that."
  doubt: ["Rinse it.", "Rinse the filter under hot water and let it dry completely."]

- question: What is the largest counter value?
  answer: {kind: number, accept: ["9223372036854775807"]}
  pass:
    - "It is 9,223,372,036,854,775,807."
    - "About 9.22e18."
  fail:
    - "It is 9223372036854775808."

- question: Is the top speed ever above 16 knots?
  answer: {kind: boolean, accept: ["no"], claim: the top speed is above 16 knots for at least one vessel}
  pass:
    - "The top speed is never above 16 knots."
    - "It doesn't ever go above that."
  fail:
    - "One vessel is above 16 knots."
