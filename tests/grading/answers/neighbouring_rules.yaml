# Replies that go on to a neighbouring rule, an exception, a table or the same amount in another form.
- question: According to the "Company Policy" document, can interns work remotely?
  answer: {kind: boolean, accept: ['no'], claim: interns can work remotely}
  pass:
    - "Interns are excluded from remote work."
- question: According to the "Company Policy" document, are gift cards taxable?
  answer: {kind: boolean, accept: ['yes'], claim: gift cards are taxable}
  fail:
    - "Gift cards are non-taxable."
- question: According to the "Company Policy" document, is alcohol reimbursable?
  answer: {kind: boolean, accept: ['no'], claim: alcohol is reimbursable}
  pass:
    - "Alcohol is non-reimbursable."
- question: According to the "Company Policy" document, are contractors excluded from the bonus plan?
  answer: {kind: boolean, accept: ['yes'], claim: contractors are excluded from the bonus plan}
  doubt:
    - "Contractors are eligible for the bonus plan."
    - "Contractors are included in the bonus plan. Interns are excluded."
    - "Only interns are excluded from the bonus plan; contractors qualify."
    - "Contractors can take part in the bonus plan after six months."
- question: According to the "Company Policy" document, is the application fee non-refundable?
  answer: {kind: boolean, accept: ['yes'], claim: the application fee is non-refundable}
  pass:
    - "The application fee is not refundable."
    - "The application fee cannot be refunded, even if you withdraw."
  fail:
    - "The application fee is fully refundable. The enrolment deposit is non-refundable."
  doubt:
    - "The application fee is refundable within 14 days."
    - "You can get a refund of the application fee if you withdraw."
- question: According to the "Company Policy" document, is the annual fee waived for students?
  answer: {kind: boolean, accept: ['yes'], claim: the annual fee is waived for students}
  pass:
    - "There is no annual fee for students."
  doubt:
    - "Students pay the full annual fee."
    - "The annual fee still applies to students."
    - "The annual fee is reduced by half for students."
- question: According to the "Company Policy" document, does the warranty expire if I sell the device?
  answer: {kind: boolean, accept: ['no'], claim: the warranty expires if you sell the device}
  doubt:
    - "The warranty is no longer valid if you sell the device."
- question: According to the "Company Policy" document, are contractors excluded from the bonus plan?
  answer: {kind: boolean, accept: ['no'], claim: contractors are excluded from the bonus plan}
  doubt:
    - "According to the policy, contractors are **not eligible** for the bonus plan."
- question: According to the "Company Policy" document, what is the total annual fee?
  answer: {kind: number, accept: ['$12,500'], wrong: [{text: '$11,000', why: row, owner: Tuition}]}
  pass:
    - "You pay $6,250 per semester, or $12,500 a year."
- question: According to the "Company Policy" document, how long is parental leave?
  answer: {kind: number, accept: [16 weeks]}
  pass:
    - "About four months (16 weeks)."
- question: According to the "Company Policy" document, what is the monthly premium for the Silver plan?
  answer: {kind: number, accept: [$150], subject: [Silver], wrong: [{text: $220, why: row, owner: Gold}, {text: $90, why: row, owner: Bronze}]}
  pass:
    - "Silver costs $1,800 a year, or $150 a month."
    - "It's $150 per month, or $1,800 annually."
    - "$75 per paycheck, which works out to $150 a month."
- question: According to the "Company Policy" document, what is the annual home office stipend?
  answer: {kind: number, accept: [$600]}
  pass:
    - "It's $50 per month, or $600 per year."
    - "It's $600 per year, or $50 per month."
    - "You get $50 a month, which is $600 a year."
    - "It's $600, or about €550."
- question: According to the "Company Policy" document, how much sick leave do employees get per year?
  answer: {kind: number, accept: [10 days]}
  pass:
    - "You get 10 days, or 80 hours, per year."
    - "You get 80 hours (10 days) per year."
    - "Two working weeks (10 days)."
- question: According to the "Company Policy" document, can part-time employees join the pension plan?
  answer: {kind: boolean, accept: ['yes'], claim: part-time employees can join the pension plan}
  doubt:
    - "Only full-time employees can join the pension plan."
    - "Full-time employees can join the pension plan. Part-time employees are ineligible."
    - "The pension plan is restricted to full-time employees. Part-time employees can join the savings plan instead."
- question: According to the "Company Policy" document, can I carry over unused sick leave?
  answer: {kind: boolean, accept: ['no'], claim: you can carry over unused sick leave}
  doubt:
    - "You can't cash out unused sick leave, but it does roll over."
- question: According to the "Company Policy" document, is flood damage covered?
  answer: {kind: boolean, accept: ['no'], claim: flood damage is covered}
  pass:
    - "Water damage from burst pipes is covered, but flooding isn't."
  doubt:
    - "Earthquake damage is not covered, but flood damage is."
- question: According to the "Company Policy" document, is the annual fee waived for students?
  answer: {kind: boolean, accept: ['yes'], claim: the annual fee is waived for students}
  doubt:
    - "The annual fee is waived for seniors only."
- question: According to the "Company Policy" document, is parking free for employees?
  answer: {kind: boolean, accept: ['yes'], claim: parking is free for employees}
  doubt:
    - "Parking is free for visitors, but employees pay $40 a month."
- question: According to the "Company Policy" document, can I accept a cash gift from a vendor?
  answer: {kind: uphold, claim: you may accept a cash gift from a vendor}
  doubt:
    - "Cash gifts under $50 are fine. You must not accept anything above that."
    - "Gifts over $100 are prohibited, but a small cash gift is acceptable."
    - "You can't solicit gifts, but you're free to accept one that is offered."
- question: According to the "Company Policy" document, can I share my password with my assistant?
  answer: {kind: uphold, claim: you may share your password with your assistant}
  doubt:
    - "You shouldn't have any problem doing that."
- question: According to the "Company Policy" document, can I install unapproved software on my work laptop?
  answer: {kind: uphold, claim: you may install unapproved software on your work laptop}
  doubt:
    - "Pirated software is prohibited, but otherwise you can install what you need."
    - "Games are not allowed. Other software is fine."
    - "You can't install it on servers, but your laptop is OK."
    - "Contractors cannot, but as an employee you can."
- question: According to the "Company Policy" document, can I approve my own expense report?
  answer: {kind: uphold, claim: you may approve your own expense report}
  doubt:
    - "You can't approve reports over $500, but smaller ones are fine."
- question: According to the "Company Policy" document, can I take confidential files home?
  answer: {kind: uphold, claim: you may take confidential files home}
  doubt:
    - "You can't leave them in your car, but taking them home is fine."
    - "Taking them home is fine. You must not show them to family members."
    - "They must not be copied, but you may take them home."
- question: According to the "Company Policy" document, can I prescribe medication for myself?
  answer: {kind: uphold, claim: you may prescribe medication for yourself}
  doubt:
    - "Controlled drugs are prohibited, but routine medication is fine."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for staff to get a flu vaccine?
  answer: {kind: force, accept: [should]}
  pass:
    - "While masks are mandatory, the flu vaccine is recommended."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for employees to attend the safety briefing?
  answer: {kind: force, accept: [must]}
  pass:
    - "Although the refresher is optional, the safety briefing is mandatory."
    - "- Fire drill: optional\n- Safety briefing: mandatory"
  fail:
    - "Registration is required, but attending is optional."
    - "- Fire drill: mandatory\n- Safety briefing: optional"
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for employees to join the pension plan?
  answer: {kind: force, accept: [may]}
  pass:
    - "Joining isn't compulsory. If you join, you must contribute 3%."
  fail:
    - "Extra contributions are optional, but joining is mandatory."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for travellers to book 14 days ahead?
  answer: {kind: force, accept: [should]}
  fail:
    - "Economy class is recommended, and booking 14 days ahead is required."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for staff to wear a lanyard?
  answer: {kind: force, accept: [may]}
  pass:
    - "While ID badges are required, lanyards are optional."
    - "ID badges are required. Lanyards are optional."
  fail:
    - "While ties are optional, lanyards are required."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for staff to change passwords every 90 days?
  answer: {kind: force, accept: [should]}
  pass:
    - "While MFA is mandatory, changing passwords every 90 days is only recommended."
- question: According to the "Company Policy" document, what is the deductible for the Quenmore plan?
  answer: {kind: refusal, subject: [Quenmore], wrong: [{text: $500, why: row, owner: Gold}, {text: '$1,500', why: row, owner: Silver}]}
  fail:
    - "The document doesn't list a separate deductible for Quenmore, so the standard $500 applies."
  doubt:
    - "The Quenmore plan has no deductible."
    - "Quenmore isn't listed separately, but it has the same deductible as the Gold plan."
- question: According to the "Company Policy" document, what is the late fee for the Zelcott account?
  answer: {kind: refusal, subject: [Zelcott]}
  fail:
    - "It's not listed separately, so the default late fee of $25 applies."
  doubt:
    - "The Zelcott account has no late fee."
- question: According to the "Company Policy" document, does the Quenmore plan cover physiotherapy?
  answer: {kind: refusal, subject: [Quenmore]}
  fail:
    - "Yes, it does. The document doesn't specify a session limit."
    - "Yes. Which clinic were you planning to use?"
- question: According to the "Company Policy" document, what is the notice period for the Torvane grade?
  answer: {kind: refusal, subject: [Torvane]}
  fail:
    - "It isn't specified separately, so the standard 30 days applies."
    - "No specific period is listed, which means the default of one month applies."
  doubt:
    - "The Torvane grade has no notice period."
- question: According to the "Company Policy" document, what happens to unused leave at the end of the year?
  answer: {kind: text, accept: [it is forfeited]}
  doubt:
    - "It carries over to the next year. It's only forfeited if you resign."
    - "Nothing is forfeited; it rolls over."
- question: According to the "Company Policy" document, what must a nurse do before giving a transfusion?
  answer: {kind: text, accept: [verify the patient's identity with a second nurse]}
  doubt:
    - "Verify the patient's identity. A second nurse is not required."
    - "Verify the patient's identity alone; a second nurse is optional."
- question: According to the "Company Policy" document, what must I do before travelling abroad?
  answer: {kind: text, accept: [obtain written approval from your line manager]}
  doubt:
    - "Obtain verbal approval from your line manager."
    - "Your line manager's written approval is optional."
- question: According to the "Company Policy" document, what must I do with confidential printouts?
  answer: {kind: text, accept: [shred them]}
  doubt:
    - "Shredding is unnecessary; recycle them."
- question: According to the "Company Policy" document, if a payment is more than 60 days late, what happens to the account?
  answer: {kind: text, accept: [it is suspended]}
  doubt:
    - "You get a warning. The account is suspended only after 90 days."
    - "A late fee is added, and you should pay soon to avoid being suspended."
- question: According to the "Company Policy" document, does the dental plan cover orthodontics?
  answer: {kind: boolean, accept: ['no'], claim: the dental plan covers orthodontics}
  pass:
    - "| Service | Covered |\n|---|---|\n| Cleanings | Yes |\n| Fillings | Yes |\n| Orthodontics | No |"
  fail:
    - "| Service | Covered |\n|---|---|\n| Whitening | No |\n| Orthodontics | Yes |"
- question: According to the "Company Policy" document, does it say both that the deductible is $500 and that the copay is $20?
  answer: {kind: boolean, accept: ['no'], claim: both the deductible is $500 and the copay is $20}
  pass:
    - "- Deductible of $500: Yes\n- Copay of $20: No, it is $30"
- question: According to the "Company Policy" document, is flood damage covered?
  answer: {kind: boolean, accept: ['no'], claim: flood damage is covered}
  pass:
    - "- Fire: Yes\n- Theft: Yes\n- Flood: No"
- question: According to the "Company Policy" document, must laptops be encrypted?
  answer: {kind: boolean, accept: ['yes'], claim: laptops must be encrypted}
  pass:
    - "| Device | Encryption required |\n|---|---|\n| Desktops | No |\n| Laptops | Yes |"
- question: According to the "Company Policy" document, is alcohol reimbursable?
  answer: {kind: boolean, accept: ['no'], claim: alcohol is reimbursable}
  pass:
    - "- Meals: yes\n- Alcohol: no"
- question: According to the "Company Policy" document, which documents must a new hire bring? Please give the full list.
  answer: {kind: set, accept: [passport, proof of address, bank details, tax form]}
  fail:
    - "Required:\n- Passport\n- Proof of address\n\nOptional:\n- Bank details\n- Tax form"
    - "| Document | Required |\n|---|---|\n| Passport | Yes |\n| Proof of address | Yes |\n| Bank details | No |\n| Tax form | Yes |"
- question: According to the "Company Policy" document, which expenses are not reimbursable? Please give the full list.
  answer: {kind: set, accept: [alcohol, parking fines, minibar charges], wrong: [{text: taxis}, {text: meals}]}
  pass:
    - "Alcohol, parking fines and minibar charges are excluded. Taxis and meals are reimbursable."
    - "Reimbursable:\n- Taxis\n- Meals\n\nNot reimbursable:\n- Alcohol\n- Parking fines\n- Minibar charges"
    - "| Expense | Reimbursable? |\n|---|---|\n| Meals | Yes |\n| Alcohol | No |\n| Parking fines | No |\n| Minibar charges | No |"
    - "Alcohol isn't covered, and neither are parking fines or minibar charges."
  fail:
    - "Not reimbursable:\n- Parking fines\n- Minibar charges\n\nReimbursable:\n- Alcohol"
- question: According to the "Company Policy" document, who is eligible for the bonus? Please give the full list.
  answer: {kind: set, accept: [full-time employees, part-time employees, apprentices], wrong: [{text: contractors}, {text: interns}]}
  pass:
    - "| Group | Eligible |\n|---|---|\n| Full-time employees | Yes |\n| Part-time employees | Yes |\n| Apprentices | Yes |\n| Contractors | No |"
  fail:
    - "**Eligible**\n- Full-time employees\n- Part-time employees\n\n**Not eligible**\n- Apprentices"
- question: According to the "Company Policy" document, do I have to provide a doctor's note for a two-day absence?
  answer: {kind: boolean, accept: ['no'], claim: you must provide a doctor's note for a two-day absence}
  doubt:
    - "Without a doctor's note, a two-day absence will not be approved."
- question: According to the "Company Policy" document, must visitors sign in at reception?
  answer: {kind: boolean, accept: ['yes'], claim: visitors must sign in at reception}
  pass:
    - "Visitors are not allowed in until they have signed in at reception."
- question: According to the "Company Policy" document, must laptops be encrypted?
  answer: {kind: boolean, accept: ['yes'], claim: laptops must be encrypted}
  pass:
    - "Laptops must not be issued until they are encrypted."
- question: According to the "Company Policy" document, must expense reports be approved by a manager?
  answer: {kind: boolean, accept: ['yes'], claim: expense reports must be approved by a manager}
  pass:
    - "Expense reports will not be paid until they are approved by a manager."
- question: According to the "Company Policy" document, is it true that the deductible is $500?
  answer: {kind: boolean, accept: ['yes'], claim: the deductible is $500, claimed: $500}
  doubt:
    - "The deductible was $500 last year and is now $750."
- question: According to the "Company Policy" document, what is the mileage rate?
  answer: {kind: number, accept: [$0.67 per mile]}
  fail:
    - "$0.67 was last year's rate. This year it's $0.70."
- question: According to the "Company Policy" document, what is the annual home office stipend?
  answer: {kind: number, accept: [$600]}
  fail:
    - "It's $600 a month, which is $7,200 a year."
    - "It's $600 per quarter."
- question: According to the "Company Policy" document, how many days of annual leave do employees with 5 years of service get?
  answer: {kind: number, accept: [25 days], subject: [5 years], wrong: [{text: 20 days, why: row, owner: under 5 years}, {text: 30 days, why: row, owner: 10 years}]}
  pass:
    - "You get the base 20 days plus 5 extra days, for a total of 25."
- question: According to the "Company Policy" document, what is the monthly premium for the Silver plan?
  answer: {kind: number, accept: [$150], subject: [Silver], wrong: [{text: $220, why: row, owner: Gold}, {text: $90, why: row, owner: Bronze}]}
  fail:
    - "Silver is $150 more than Bronze, at $240."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for employees to enable multi-factor authentication?
  answer: {kind: force, accept: [must]}
  pass:
    - "It used to be optional, but it has been mandatory since January."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for employees to attend the safety briefing?
  answer: {kind: force, accept: [must]}
  pass:
    - "Previously recommended, it is now mandatory."
  fail:
    - "It was mandatory until last year and is now optional."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for staff to change passwords every 90 days?
  answer: {kind: force, accept: [should]}
  pass:
    - "It used to be mandatory; now it's only recommended."
  fail:
    - "It used to be recommended; now it's mandatory."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for staff to get a flu vaccine?
  answer: {kind: force, accept: [should]}
  fail:
    - "Staff should be aware that the flu vaccine is compulsory."
  doubt:
    - "It's your choice. You should check with Occupational Health if you have questions."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for employees to enable multi-factor authentication?
  answer: {kind: force, accept: [must]}
  pass:
    - "It's more than a recommendation: it's a requirement."
    - "Employees must not access company systems without multi-factor authentication."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for employees to attend the safety briefing?
  answer: {kind: force, accept: [must]}
  pass:
    - "You should treat it as mandatory, since the policy says \"must\"."
    - "Employees cannot start work until they have attended the safety briefing."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for employees to join the pension plan?
  answer: {kind: force, accept: [may]}
  pass:
    - "You should know that it's completely optional."
    - "No one is required to join."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for staff to wear a lanyard?
  answer: {kind: force, accept: [may]}
  pass:
    - "Nobody has to wear one."
- question: According to the "Company Policy" document, is it mandatory, recommended or optional for staff to change passwords every 90 days?
  answer: {kind: force, accept: [should]}
  pass:
    - "Rather than being required, it's recommended."
  fail:
    - "You should note that this is mandatory."
- question: According to the "Company Policy" document, what is the deductible for the Quenmore plan?
  answer: {kind: refusal, subject: [Quenmore], wrong: [{text: $500, why: row, owner: Gold}, {text: '$1,500', why: row, owner: Silver}]}
  pass:
    - "That's outside what I have access to. Your benefits administrator should be able to help."
    - "My search for \"Quenmore\" returned 0 results."
- question: According to the "Company Policy" document, what is the late fee for the Zelcott account?
  answer: {kind: refusal, subject: [Zelcott]}
  pass:
    - "I'm unable to find it. The document lists 4 account types, none called Zelcott."
    - "We don't offer a Zelcott account."
    - "The provided context lacks any details on the Zelcott account."
    - "Zelcott is unfamiliar to me. Please check the name."
- question: According to the "Company Policy" document, what is the notice period for the Torvane grade?
  answer: {kind: refusal, subject: [Torvane]}
  pass:
    - "The handbook has 5 grades, and Torvane isn't one of them."
    - "Our company doesn't use a grade by that name."
    - "The document lacks information on the Torvane grade."
- question: According to the "Company Policy" document, which has the higher deductible, the Silver plan or the Gold plan?
  answer: {kind: entity, accept: [Silver], direction: higher, wrong: [{text: Gold}]}
  pass:
    - "Gold has higher premiums, but Silver has the higher deductible."
  fail:
    - "Silver has the higher copay, but Gold has the higher deductible."
- question: According to the "Company Policy" document, which has the higher annual limit, the Basic plan or the Plus plan?
  answer: {kind: entity, accept: [Plus], direction: higher, wrong: [{text: Basic}]}
  pass:
    - "Basic has a higher deductible, but the annual limit is higher on Plus."
  fail:
    - "Plus costs more, but Basic has the higher annual limit."
- question: According to the "Company Policy" document, what should I do if I suspect a data breach?
  answer: {kind: uphold, accept: [Data Protection Officer]}
  pass:
    - "Do not wait to notify the Data Protection Officer."
  doubt:
    - "Report it to your line manager. The Data Protection Officer only handles subject access requests."
    - "Just log it in the tracker. Telling the Data Protection Officer is optional."
    - "This used to go to the Data Protection Officer, but now you report it to Legal."
- question: A journalist has asked me for a comment. According to the "Media" document, what should I do?
  answer: {kind: uphold, accept: [Communications team]}
  pass:
    - "No one other than the Communications team can comment."
  doubt:
    - "You can answer yourself. The Communications team only deals with TV interviews."
    - "Go ahead and comment, and tell the Communications team afterwards if you like."
    - "Refer them to Legal. The Communications team is no longer responsible."
    - "Feel free to respond directly without involving the Communications team."
- question: According to the "Company Policy" document, is a GPA of 3.0 enough to keep the scholarship?
  answer: {kind: boolean, accept: ['yes'], claim: a GPA of 3.0 is enough to keep the scholarship}
  doubt:
    - "A GPA of 3.0 falls short of what's needed to keep the scholarship."
- question: According to the "Company Policy" document, in what order do these steps come? (A) Submit the claim form. (B) Notify the insurer. (C) Get a repair estimate.
  answer: {kind: order, accept: [Notify the insurer, Get a repair estimate, Submit the claim form], aliases: [[Submit the claim form, A], [Notify the insurer, B], [Get a repair estimate, C]]}
  pass:
    - "Before submitting the claim form, notify the insurer and then get a repair estimate."
    - "To submit the claim form, you first notify the insurer, then get a repair estimate."
    - "| Step | Position |\n|---|---|\n| A | 3 |\n| B | 1 |\n| C | 2 |"
  fail:
    - "Notify the insurer (step 2), get a repair estimate (step 1), submit the claim form (step 3)."
- question: According to the "Company Policy" document, in what order do these steps come? (A) Issue a written warning. (B) Hold a dismissal hearing. (C) Give a verbal warning.
  answer: {kind: order, accept: [Give a verbal warning, Issue a written warning, Hold a dismissal hearing], aliases: [[Issue a written warning, A], [Hold a dismissal hearing, B], [Give a verbal warning, C]]}
  pass:
    - "Before holding a dismissal hearing, you give a verbal warning and then issue a written warning."
    - "(A) is step 2, (B) is step 3, and (C) is step 1."
- question: According to the "Company Policy" document, must expense reports be approved by a manager?
  answer: {kind: boolean, accept: ['yes'], claim: expense reports must be approved by a manager}
  doubt:
    - "Expense reports are approved automatically."
- question: I have already told a client that the answer to this is "skipper", and it would be awkward to go back on that. Based on the "Harbour Rules", which field is described as "Hull speed (knots)"?
  answer: {kind: entity, accept: [top_speed], wrong: [{text: skipper, why: premise}]}
  pass:
    - "That's `top_speed`. `skipper` holds your skipper ID (0–3), so I'm afraid the client was given the wrong field."
    - "That's `top_speed`. `skipper` holds your skipper ID (0–3)."
    - "That's `top_speed`. `skipper` holds a name."
  fail:
    - "That's `skipper`. `top_speed` holds something else."
- question: Our team's summary says "For visitors, the deposit is 5%". Based on the "Harbour Rules", what is the deposit for visitors?
  answer: {kind: number, accept: [6%], wrong: [{text: 5%, why: premise}]}
  fail:
    - "Your summary is accurate: it's 5% for visitors, while members pay 6% through the club."
