# Keys with more than one value in them: a denial, a side, a basis, a second figure, a time of day.
- question: According to the "Handbook" document, what is the status of dental implants?
  answer: {kind: entity, accept: [Not covered]}
  pass:
    - "Dental implants aren't covered."
    - "They are excluded."
    - "The plan doesn't cover dental implants."
  fail:
    - "They are covered."
    - "They're covered in full."
- question: According to the "Handbook" document, what is the coverage for hearing aids?
  answer: {kind: entity, accept: [Not covered], subject: [hearing aids], wrong: [{text: 80% after deductible, why: row, owner: Imaging}]}
  pass:
    - "Hearing aids aren't covered under the plan."
  fail:
    - "Hearing aids are covered."
- question: According to the "Handbook" document, what is the receipt requirement for taxis?
  answer: {kind: entity, accept: [Not required]}
  pass:
    - "You don't need a receipt for taxis."
    - "Receipts aren't required."
  fail:
    - "A receipt is required for taxis."
- question: According to the "Handbook" document, what is the bonus eligibility of interns?
  answer: {kind: entity, accept: [Not eligible]}
  pass:
    - "Interns are ineligible for the bonus."
    - "Interns aren't eligible."
  fail:
    - "Interns are eligible for the bonus."
- question: According to the "Handbook" document, what is the status of IE 11?
  answer: {kind: text, accept: [Not supported]}
  pass:
    - "IE 11 is unsupported."
    - "It isn't supported."
  fail:
    - "IE 11 is supported."
- question: According to the "Handbook" document, what is the status of project Atlas?
  answer: {kind: entity, accept: [Not started]}
  pass:
    - "It hasn't started yet."
  fail:
    - "Atlas has started."
- question: According to the "Handbook" document, what is the dental coverage on Basic?
  answer: {kind: entity, accept: [Not included], subject: [Basic], wrong: [{text: Included, why: row, owner: Plus}]}
  pass:
    - "Basic does not include dental."
- question: According to the "Handbook" document, what is the SSO availability on Starter?
  answer: {kind: entity, accept: [Not available]}
  pass:
    - "SSO is unavailable on Starter."
    - "SSO isn't available on Starter."
  fail:
    - "SSO is available on Starter."
- question: According to the "Handbook" document, what is the rule on pets?
  answer: {kind: entity, accept: [Not permitted]}
  pass:
    - "Pets are not allowed."
    - "Pets are prohibited."
    - "Pets aren't permitted."
  fail:
    - "Pets are permitted."
- question: According to the "Handbook" document, what approval is needed under $100?
  answer: {kind: entity, accept: [No approval required]}
  pass:
    - "You don't need approval."
    - "No approval is needed."
  fail:
    - "Approval is required."
- question: According to the "Handbook" document, what is the maximum cabin bag size?
  answer: {kind: number, accept: [55 x 40 x 20 cm]}
  fail:
    - "55 x 40 x 23 cm."
    - "55 x 35 x 20 cm."
    - "55 x 40 x 20 inches."
- question: According to the "Handbook" document, what is the size limit for Basic?
  answer: {kind: number, accept: [55 x 40 x 20 cm], subject: [Basic], wrong: [{text: 55 x 40 x 23 cm, why: row, owner: Flex}]}
  pass:
    - "The limit for Basic is 55x40x20 cm."
  fail:
    - "The limit for Basic is 55 x 40 x 23 cm."
- question: According to the "Handbook" document, what is the screen resolution?
  answer: {kind: number, accept: [1920 x 1080]}
  pass:
    - "1920×1080 pixels."
    - "1920x1080."
  fail:
    - "1920 x 1200."
- question: According to the "Handbook" document, what is the pallet size?
  answer: {kind: number, accept: [1200 × 800 mm]}
  pass:
    - "120 x 80 cm."
  fail:
    - "1200 × 1000 mm."
- question: According to the "Handbook" document, what is the baggage allowance?
  answer: {kind: number, accept: [2 x 23 kg]}
  doubt:
    - "2 x 32 kg."
    - "Two bags of 32 kg each."
- question: According to the "Handbook" document, what is the deductible?
  answer: {kind: number, accept: ['$1,500 individual / $3,000 family']}
  pass:
    - "$3,000 per family, or $1,500 per individual."
  doubt:
    - "$1,500 for an individual and $4,000 for a family."
- question: According to the "Handbook" document, what is the foreign cash fee?
  answer: {kind: number, accept: [3% (min. £3)]}
  fail:
    - "It's 3%, capped at £3."
  doubt:
    - "It's 3% with a minimum of £5."
- question: According to the "Handbook" document, what is the card fee?
  answer: {kind: number, accept: [2.9% + 30¢]}
  doubt:
    - "2.9% plus 50 cents."
- question: According to the "Handbook" document, what is the warranty?
  answer: {kind: number, accept: ['3 years / 36,000 miles']}
  doubt:
    - "3 years or 60,000 miles."
- question: According to the "Handbook" document, what is the IELTS requirement?
  answer: {kind: number, accept: [6.5 overall (6.0 in each band)]}
  doubt:
    - "You need 6.5 overall with 5.5 in each band."
- question: According to the "Handbook" document, what is the employer match?
  answer: {kind: number, accept: [50% up to 6% of salary]}
  doubt:
    - "The company matches 50% of contributions up to 4% of salary."
- question: According to the "Handbook" document, what is the cancellation fee?
  answer: {kind: number, accept: ['$50 or 10%, whichever is greater']}
  fail:
    - "$50 or 10%, whichever is less."
  doubt:
    - "$50 or 20%, whichever is greater."
- question: According to the "Handbook" document, what is the dose?
  answer: {kind: number, accept: [1 tablet every 6 hours]}
  doubt:
    - "One tablet every 4 hours."
- question: According to the "Handbook" document, what is the sick leave accrual?
  answer: {kind: number, accept: [1 hour per 30 hours worked]}
  doubt:
    - "One hour for every 40 hours worked."
- question: According to the "Handbook" document, what is the late fee?
  answer: {kind: number, accept: ['$5 per day, up to $50']}
  doubt:
    - "$5 a day, up to $100."
- question: According to the "Handbook" document, what is the lockout rule?
  answer: {kind: number, accept: [5 attempts in 15 minutes]}
  doubt:
    - "Five attempts within 30 minutes."
- question: According to the "Handbook" document, what is the minimum GPA?
  answer: {kind: number, accept: [3.0/4.0]}
  fail:
    - "You need a 4.0 GPA."
- question: According to the "Handbook" document, when is the launch?
  answer: {kind: date, accept: [Q3 2025]}
  fail:
    - "Q4 2025."
    - "The second quarter of 2025."
- question: According to the "Handbook" document, when does Atlas launch?
  answer: {kind: date, accept: [Q3 2025], subject: [Atlas], wrong: [{text: Q4 2025, why: row, owner: Borealis}]}
  fail:
    - "Atlas launches in Q4 2025."
    - "Atlas launches in Q1 2025."
- question: According to the "Handbook" document, when does the contract end?
  answer: {kind: date, accept: [Q1 2026]}
  fail:
    - "The contract ends in Q2 2026."
- question: According to the "Handbook" document, when is the migration?
  answer: {kind: date, accept: [H2 2025]}
  pass:
    - "The second half of 2025."
  fail:
    - "H1 2025."
- question: According to the "Handbook" document, when does the course start?
  answer: {kind: date, accept: [Fall 2025]}
  doubt:
    - "It starts in Spring 2025."
- question: According to the "Handbook" document, when is open enrollment?
  answer: {kind: date, accept: [Nov 1 – Nov 15]}
  doubt:
    - "November 1 through November 30."
- question: According to the "Handbook" document, when is the exam period?
  answer: {kind: date, accept: [12–23 May 2025]}
  doubt:
    - "19–23 May 2025."
- question: According to the "Handbook" document, what is the policy period?
  answer: {kind: date, accept: [1 April 2024 to 31 March 2025]}
  doubt:
    - "1 April 2024 to 31 December 2024."
- question: According to the "Handbook" document, when is the submission deadline?
  answer: {kind: date, accept: ['15 March 2025, 17:00 GMT']}
  doubt:
    - "15 March 2025 at 12:00 GMT."
- question: According to the "Handbook" document, what is the sum insured for Plan B?
  answer: {kind: number, accept: ['₹5,00,000']}
  pass:
    - "The sum insured is ₹5 lakh."
    - "Plan B covers INR 5 lakhs."
- question: According to the "Handbook" document, what is the sum insured for Gold?
  answer: {kind: number, accept: [₹5 lakh], subject: [Gold], wrong: [{text: ₹1 crore, why: row, owner: Platinum}]}
  pass:
    - "The sum insured for Gold is ₹5,00,000."
    - "It's Rs. 5 lakhs."
  fail:
    - "The sum insured for Gold is ₹5 crore."
- question: According to the "Handbook" document, what is the gratuity ceiling?
  answer: {kind: number, accept: [₹20 lakh]}
  pass:
    - "The ceiling is ₹20,00,000."
    - "It is Rs 20 lakhs."
    - "₹2 million."
  fail:
    - "The ceiling is ₹20 crore."
- question: According to the "Handbook" document, what is the turnover threshold?
  answer: {kind: number, accept: [₹1.5 Cr]}
  pass:
    - "Rs 150 lakh."
    - "₹1,50,00,000."
    - "15 million rupees."
  fail:
    - "₹1.5 lakh."
- question: According to the "Handbook" document, what is the CTC for L3?
  answer: {kind: number, accept: [12 LPA]}
  pass:
    - "₹12,00,000 a year."
  fail:
    - "₹12 lakh per month."
- question: According to the "Handbook" document, what is the fine?
  answer: {kind: number, accept: [Rs. 500/-]}
  fail:
    - "$500."
- question: According to the "Handbook" document, is the sum insured ₹5,00,000?
  answer: {kind: boolean, accept: ['yes'], claim: 'the sum insured is ₹5,00,000', claimed: '₹5,00,000'}
  pass:
    - "The sum insured is ₹5 lakh."
- question: According to the "Handbook" document, what is the interest rate on the saver account?
  answer: {kind: number, accept: [4.25% p.a.]}
  fail:
    - "It pays 4.25% per month."
- question: According to the "Handbook" document, what is the salary?
  answer: {kind: number, accept: ['£32,000 p.a.']}
  fail:
    - "£32,000 per month."
- question: According to the "Handbook" document, what is the late interest?
  answer: {kind: number, accept: [1.5% per month]}
  fail:
    - "1.5% p.a."
- question: According to the "Handbook" document, what is the rent?
  answer: {kind: number, accept: [£950 pcm]}
  fail:
    - "£950 per week."
    - "£950 a year."
- question: According to the "Handbook" document, what is statutory sick pay?
  answer: {kind: number, accept: [£116.75 pw]}
  fail:
    - "£116.75 per month."
    - "£116.75 a day."
- question: According to the "Handbook" document, what is the hotel cap?
  answer: {kind: number, accept: [$200 per night]}
  doubt:
    - "$200 per stay."
    - "$200 per trip."
- question: According to the "Handbook" document, what is the liability limit?
  answer: {kind: number, accept: [$1M per occurrence]}
  doubt:
    - "$1 million per year."
- question: According to the "Handbook" document, what is the excess?
  answer: {kind: number, accept: [£250 per claim]}
  doubt:
    - "£250 per year."
- question: According to the "Handbook" document, what is the copay?
  answer: {kind: number, accept: [$30 per visit]}
  doubt:
    - "$30 per month."
- question: According to the "Handbook" document, what is the tuition?
  answer: {kind: number, accept: [$450/credit hour]}
  doubt:
    - "$450 per semester."
    - "$450 per course."
- question: According to the "Handbook" document, what is the per diem for Berlin?
  answer: {kind: number, accept: [€28/day]}
  doubt:
    - "€28 per meal."
- question: According to the "Handbook" document, what is the price of the Pro plan?
  answer: {kind: number, accept: [$12/user/mo]}
  doubt:
    - "It's $12 per device per month."
- question: According to the "Handbook" document, when is the tablet taken?
  answer: {kind: text, accept: [Before meals]}
  fail:
    - "After meals."
    - "With meals."
- question: According to the "Handbook" document, when is the invoice issued?
  answer: {kind: entity, accept: [After delivery]}
  fail:
    - "The invoice is issued before delivery."
- question: According to the "Handbook" document, when is the fee payable?
  answer: {kind: text, accept: [Before enrolment]}
  fail:
    - "The fee is payable after enrolment."
- question: According to the "Handbook" document, how should metformin be taken?
  answer: {kind: text, accept: [With food]}
  fail:
    - "Take it without food."
- question: According to the "Handbook" document, which providers are covered?
  answer: {kind: entity, accept: [In-network]}
  fail:
    - "Out-of-network providers are covered."
- question: According to the "Handbook" document, where is the training held?
  answer: {kind: entity, accept: [On-site]}
  fail:
    - "It is held off-site."
- question: According to the "Handbook" document, when is the deposit due?
  answer: {kind: entity, accept: [On arrival]}
  fail:
    - "The deposit is due before arrival."
- question: According to the "Handbook" document, what is the MFA setting?
  answer: {kind: entity, accept: [Opt-in]}
  fail:
    - "It is opt-out."
- question: According to the "Handbook" document, what is the price of a day pass?
  answer: {kind: number, accept: [£40 ex VAT]}
  fail:
    - "£40 including VAT."
    - "£40 inc. VAT."
- question: According to the "Handbook" document, what is the fee?
  answer: {kind: number, accept: [£500 + VAT]}
  fail:
    - "The fee is £500 including VAT."
- question: According to the "Handbook" document, what is the price?
  answer: {kind: number, accept: [€99 incl. VAT]}
  fail:
    - "The price is €99 plus VAT."
- question: According to the "Handbook" document, what is the processing fee?
  answer: {kind: number, accept: ['Rs. 1,500/- + GST']}
  fail:
    - "The fee is ₹1,500 including GST."
- question: According to the "Handbook" document, what is the annual leave for Band 3?
  answer: {kind: number, accept: [25 days + bank holidays]}
  fail:
    - "25 days including bank holidays."
- question: According to the "Handbook" document, what is the coinsurance for specialists?
  answer: {kind: number, accept: [20% after deductible]}
  fail:
    - "You pay 20% before the deductible."
- question: According to the "Handbook" document, how long are contracts retained?
  answer: {kind: number, accept: [6 years after expiry]}
  doubt:
    - "6 years after signing."
- question: According to the "Handbook" document, when must the claim be filed?
  answer: {kind: number, accept: [30 days from discharge]}
  doubt:
    - "Within 30 days of admission."
- question: According to the "Handbook" document, what is the notice for cancellation?
  answer: {kind: number, accept: [48 hours before departure]}
  fail:
    - "48 hours after departure."
  doubt:
    - "48 hours after booking."
- question: According to the "Handbook" document, what is the maternity pay?
  answer: {kind: number, accept: [26 weeks at full pay]}
  fail:
    - "26 weeks at half pay."
- question: According to the "Handbook" document, what is the bereavement leave?
  answer: {kind: number, accept: [5 days paid]}
  fail:
    - "Five days of unpaid leave."
- question: According to the "Handbook" document, what is the overdraft rate?
  answer: {kind: number, accept: [Base rate + 2%]}
  fail:
    - "2% below the base rate."
- question: According to the "Handbook" document, what is the age limit?
  answer: {kind: number, accept: [Under 26]}
  fail:
    - "26 and over."
- question: According to the "Handbook" document, when is the cut-off for wires?
  answer: {kind: entity, accept: ['4:30 PM ET']}
  pass:
    - "4:30 p.m. Eastern."
    - "16:30 Eastern Time."
- question: According to the "Handbook" document, what is the cut-off time?
  answer: {kind: entity, accept: ['5:00 PM EST']}
  pass:
    - "The cut-off is 5 PM Eastern."
    - "The cut-off is 5 p.m. Eastern Standard Time."
- question: According to the "Handbook" document, what is the deadline?
  answer: {kind: entity, accept: ['11:59 PM PT']}
  pass:
    - "The deadline is 11:59 p.m. Pacific Time."
- question: According to the "Handbook" document, what are the branch hours?
  answer: {kind: entity, accept: [Mon–Fri 9am–5pm]}
  pass:
    - "Weekdays from 9:00 to 17:00."
- question: According to the "Handbook" document, what are the office hours?
  answer: {kind: entity, accept: ['Mon-Fri, 08:00-18:00']}
  pass:
    - "Weekdays between 08:00 and 18:00."
- question: According to the "Handbook" document, what are the store hours?
  answer: {kind: text, accept: [Mon–Sat 10am–6pm]}
  pass:
    - "The store is open from 10 AM to 6 PM, Monday to Saturday."
- question: According to the "Handbook" document, when is the backup taken?
  answer: {kind: entity, accept: ['Daily at 02:00']}
  pass:
    - "Every day at 2 AM."
    - "The backup runs at 2:00 AM each day."
- question: According to the "Handbook" document, what is the deadline for timesheets?
  answer: {kind: entity, accept: [Friday 5pm]}
  pass:
    - "By 17:00 on Fridays."
- question: According to the "Handbook" document, when is check-out?
  answer: {kind: entity, accept: [12 noon]}
  pass:
    - "Check-out is at 12:00 PM."
    - "At midday."
- question: According to the "Handbook" document, what is the mileage rate for cars?
  answer: {kind: number, accept: [45p per mile]}
  pass:
    - "It's £0.45 per mile."
    - "You get 45 pence a mile."
- question: According to the "Handbook" document, what is the mileage rate for cars?
  answer: {kind: number, accept: [45p per mile], subject: [cars], wrong: [{text: 24p per mile, why: row, owner: Motorcycles}]}
  pass:
    - "The rate for cars is 45 pence per mile."
    - "The rate for cars is **£0.45 per mile**."
- question: According to the "Handbook" document, what is the unit rate?
  answer: {kind: number, accept: [24.5p/kWh]}
  pass:
    - "24.5 pence per kWh."
    - "24.5p per kilowatt-hour."
- question: According to the "Handbook" document, what is the link speed?
  answer: {kind: number, accept: [100 Mbps]}
  pass:
    - "100 megabits per second."
    - "100 Mbit/s."
- question: According to the "Handbook" document, what is the internet speed?
  answer: {kind: number, accept: [500 Mbps]}
  pass:
    - "The speed is 500 megabits per second."
- question: According to the "Handbook" document, what is the uplink speed?
  answer: {kind: number, accept: [10 Gbps]}
  pass:
    - "10 gigabits per second."
    - "10,000 Mbps."
- question: According to the "Handbook" document, how long is the exam?
  answer: {kind: number, accept: [2h 30m]}
  pass:
    - "Two and a half hours."
    - "150 minutes."
    - "It lasts 2 hours and 30 minutes."
- question: According to the "Handbook" document, what is the call duration limit?
  answer: {kind: number, accept: [1h 30m]}
  pass:
    - "The limit is 1 hour 30 minutes."
    - "90 minutes."
- question: According to the "Handbook" document, what is the battery life?
  answer: {kind: number, accept: [1h30]}
  pass:
    - "90 minutes."
    - "1 hour 30 minutes."
- question: According to the "Handbook" document, what is the insulin dose?
  answer: {kind: number, accept: [400 IU]}
  pass:
    - "400 international units."
- question: According to the "Handbook" document, what is the battery capacity?
  answer: {kind: number, accept: [5000 mAh]}
  pass:
    - "5,000 milliamp-hours."
- question: According to the "Handbook" document, what is the clearance height?
  answer: {kind: number, accept: [6' 6"]}
  pass:
    - "6 feet 6 inches."
    - "78 inches."
  fail:
    - "6 feet."
- question: According to the "Handbook" document, what is the max payload?
  answer: {kind: number, accept: [24 MT]}
  pass:
    - "24,000 kg."
  fail:
    - "24 kg."
- question: According to the "Handbook" document, what is the volume?
  answer: {kind: number, accept: [33 CBM]}
  fail:
    - "33 cubic feet."
- question: According to the "Handbook" document, what is the input voltage?
  answer: {kind: number, accept: [100-240 VAC]}
  fail:
    - "100-240 VDC."
- question: According to the "Handbook" document, what is the pipe size?
  answer: {kind: number, accept: [3/4"]}
  fail:
    - "3/4 cm."
- question: According to the "Handbook" document, what is the rate limit?
  answer: {kind: number, accept: [600 req/min]}
  pass:
    - "10 requests per second."
- question: According to the "Handbook" document, how often are staff paid?
  answer: {kind: entity, accept: [Fortnightly]}
  pass:
    - "Every two weeks."
    - "Every other week."
- question: According to the "Handbook" document, how often is the fire drill?
  answer: {kind: entity, accept: [Semi-annually]}
  pass:
    - "Twice a year."
    - "Every six months."
- question: According to the "Handbook" document, how often is the review?
  answer: {kind: entity, accept: [Bi-annually]}
  pass:
    - "Twice a year."
    - "Every six months."
- question: According to the "Handbook" document, how often is interest paid?
  answer: {kind: entity, accept: [Half-yearly]}
  pass:
    - "Interest is paid every six months."
- question: According to the "Handbook" document, what is the dosing frequency?
  answer: {kind: entity, accept: [Twice daily]}
  pass:
    - "Two times a day."
- question: According to the "Handbook" document, what is the adult dose?
  answer: {kind: number, accept: [500 mg twice daily]}
  pass:
    - "500 mg BID."
- question: According to the "Handbook" document, what is the minimum OS?
  answer: {kind: entity, accept: [iOS 16 or later]}
  pass:
    - "You need iOS 16 or newer."
- question: According to the "Handbook" document, what is the minimum browser?
  answer: {kind: entity, accept: [Chrome 110 or higher]}
  pass:
    - "Chrome 110 or later."
    - "Chrome version 110 or above."
- question: According to the "Handbook" document, what is the minimum Android?
  answer: {kind: entity, accept: [Android 10+]}
  pass:
    - "Android version 10 or higher."
- question: According to the "Handbook" document, what is the tolerance for the shaft?
  answer: {kind: number, accept: [±0.05 mm]}
  pass:
    - "Plus or minus 0.05 mm."
- question: According to the "Handbook" document, what is the voltage tolerance?
  answer: {kind: number, accept: [±5%]}
  pass:
    - "The tolerance is plus or minus 5%."
- question: According to the "Handbook" document, what is the operating temperature range?
  answer: {kind: number, accept: [-20°C to +60°C]}
  pass:
    - "Between minus 20 and plus 60 degrees Celsius."
- question: According to the "Handbook" document, what is the freezer temperature?
  answer: {kind: number, accept: [-18°C or below]}
  pass:
    - "Minus 18 degrees Celsius or colder."
- question: According to the "Handbook" document, what is the salary band for Grade 6?
  answer: {kind: number, accept: [£35k–£42k]}
  pass:
    - "It starts at £35,000 and goes up to £42,000."
- question: According to the "Handbook" document, what is the salary range?
  answer: {kind: number, accept: ['$60,000 - $80,000']}
  pass:
    - "The range starts at $60,000 and goes up to $80,000."
- question: According to the "Handbook" document, what is the licence fee?
  answer: {kind: number, accept: ['1.250,00 €']}
  pass:
    - "The fee is €1,250."
    - "It costs 1250 euros."
  fail:
    - "The fee is €1.25."
- question: According to the "Handbook" document, what is the relocation grant?
  answer: {kind: number, accept: [10 000 €]}
  pass:
    - "It is €10,000."
- question: According to the "Handbook" document, what is the pass mark?
  answer: {kind: number, accept: [40/100]}
  pass:
    - "40 out of 100."
    - "40 marks."
- question: According to the "Handbook" document, what is the overtime rate on Sundays?
  answer: {kind: number, accept: [1.5x]}
  pass:
    - "You get 150% of your normal rate."
- question: According to the "Handbook" document, what is the life cover?
  answer: {kind: number, accept: [4x base salary]}
  pass:
    - "400% of base salary."
- question: According to the "Handbook" document, when does the card expire?
  answer: {kind: date, accept: [09/2027]}
  pass:
    - "September 2027."
- question: According to the "Handbook" document, when is support ending?
  answer: {kind: date, accept: [06/2026]}
  pass:
    - "Support ends in June 2026."
- question: According to the "Handbook" document, which tiers include SSO?
  answer: {kind: set, accept: [Tier 1, Tier 2, Tier 3]}
  pass:
    - "Tiers 1–3."
    - "Tier 1 through Tier 3."
- question: According to the "Handbook" document, which grades are eligible?
  answer: {kind: set, accept: [Grade 4, Grade 5, Grade 6]}
  pass:
    - "Grades 4 to 6 are eligible."
- question: According to the "Handbook" document, which days are office days?
  answer: {kind: set, accept: [Tuesday, Wednesday, Thursday]}
  pass:
    - "Tuesday through Thursday."
- question: According to the "Handbook" document, who approves leave?
  answer: {kind: entity, accept: [Line Manager + HR]}
  fail:
    - "Your line manager or HR."
- question: According to the "Handbook" document, who authorises overtime?
  answer: {kind: entity, accept: [Supervisor & HR]}
  fail:
    - "Either your supervisor or HR."
- question: According to the "Handbook" document, who countersigns cheques?
  answer: {kind: entity, accept: [CEO or CFO]}
  doubt:
    - "Both the CEO and the CFO must sign."
- question: According to the "Handbook" document, who chairs the panel?
  answer: {kind: entity, accept: [Dean]}
  fail:
    - "The Associate Dean."
- question: According to the "Handbook" document, what is the travel class for directors?
  answer: {kind: entity, accept: [Economy]}
  doubt:
    - "They fly premium economy."
- question: According to the "Handbook" document, what is the travel class for staff?
  answer: {kind: entity, accept: [Economy], wrong: [{text: Business, why: row, owner: Directors}]}
  doubt:
    - "Staff fly Premium Economy."
- question: According to the "Handbook" document, what is the minimum grade?
  answer: {kind: entity, accept: [B-]}
  doubt:
    - "You need a B."
- question: According to the "Handbook" document, which blood type is the universal donor?
  answer: {kind: entity, accept: [O-]}
  fail:
    - "O positive."
- question: According to the "Handbook" document, what is the helpline number?
  answer: {kind: entity, accept: [0800 123 4567]}
  pass:
    - "08001234567."
- question: According to the "Handbook" document, what is the sort code?
  answer: {kind: entity, accept: [20-45-77]}
  pass:
    - "The sort code is 204577."
- question: According to the "Handbook" document, what is the IBAN?
  answer: {kind: entity, accept: [DE89 3704 0044 0532 0130 00]}
  pass:
    - "The IBAN is DE89370400440532013000."
- question: According to the "Handbook" document, what is the severity?
  answer: {kind: entity, accept: [Sev 1]}
  pass:
    - "It is Severity 1."
- question: According to the "Handbook" document, what is the charge for paper statements?
  answer: {kind: entity, accept: [No charge]}
  pass:
    - "They are free."
    - "There is no fee."
- question: According to the "Handbook" document, what is the wire fee?
  answer: {kind: number, accept: [Waived]}
  pass:
    - "There is no fee."
    - "It's free."
- question: According to the "Handbook" document, what is the excess?
  answer: {kind: number, accept: [Nil]}
  pass:
    - "£0."
- question: According to the "Handbook" document, what access do auditors have?
  answer: {kind: entity, accept: [Read-only]}
  pass:
    - "They have view-only access."
- question: According to the "Handbook" document, who approves a thesis extension?
  answer: {kind: entity, accept: [HoD]}
  pass:
    - "The Head of Department approves it."
- question: According to the "Handbook" document, which countries are covered?
  answer: {kind: set, accept: [UK, USA, UAE]}
  pass:
    - "The United Kingdom, the United States and the United Arab Emirates."
- question: According to the "Handbook" document, which formats are accepted?
  answer: {kind: set, accept: [.pdf, .docx, .jpg]}
  pass:
    - "PDF, DOCX or JPEG."
- question: According to the "Spec" document, what is the uplink speed?
  answer: {kind: number, accept: [10 Gbps]}
  fail:
    - "£10."
- question: According to the "Travel" document, how should I take the tablet?
  answer: {kind: text, accept: [Before meals]}
  pass:
    - "Before meals, never after meals."
    - "Take it before meals. After meals it works less well."
- question: According to the "Travel" document, what is the fee for a day pass?
  answer: {kind: number, accept: [£40 + VAT]}
  pass:
    - "£40."
    - "£40 plus VAT, which is £48 including VAT."
    - "£40 excluding VAT."
- question: According to the "Travel" document, what is the hotel cap?
  answer: {kind: number, accept: [$200 per night]}
  pass:
    - "$200 per day."
    - "$200."
  doubt:
    - "$200 per week."
- question: According to the "Plan" document, what is the status of dental implants?
  answer: {kind: entity, accept: [Not covered], subject: [dental implants], wrong: [{text: Covered, why: row, owner: Fillings}]}
  pass:
    - "Dental implants aren't covered, but fillings are covered."
    - "Fillings are covered. Dental implants are not covered."
    - "Not covered."
  fail:
    - "Dental implants are covered. Fillings aren't covered."
    - "The document doesn't say whether dental implants are covered."
    - "They are not excluded."
- question: According to the "Ward Guide", what is the adult dose?
  answer: {kind: number, accept: [500 mg twice daily]}
  pass:
    - "500 mg twice a day."
  doubt:
    - "500 mg once daily."
    - "500 mg three times a day."
