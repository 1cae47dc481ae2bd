# Keys in shorthand, figures said without a number, and words that only resemble the key.
- question: According to the "Plans" document, what is the monthly price for Hobby?
  answer: {kind: number, accept: [$0], subject: [Hobby], wrong: [{text: $20, why: row, owner: Pro}]}
  pass:
    - "Hobby is free."
    - "It's free of charge."
    - "There is no charge for Hobby."
    - "Nothing - Hobby costs nothing."
    - "Hobby is free; Pro is $20 a month."
    - "Zero."
  fail:
    - "It's $20. Feel free to ask more."
    - "Hobby is $20, with a free trial."
- question: According to the "Plans" document, what is the monthly price for Pro?
  answer: {kind: number, accept: [$20], subject: [Pro], wrong: [{text: $0, why: row, owner: Hobby}]}
  pass:
    - "Twenty bucks a month."
    - "20 USD per month"
    - "Pro is $20/mo, and Hobby is free."
    - "US$20"
  fail:
    - "Pro is free."
    - "Pro is free. Teams is $20."
- question: According to the "Plans" document, what is the number of custom domains for Hobby?
  answer: {kind: number, accept: ['0'], subject: [Hobby], wrong: [{text: '5', why: row, owner: Pro}]}
  pass:
    - "None."
    - "Hobby has no custom domains."
    - "Hobby doesn't include any custom domains."
    - "You get none on Hobby; Pro has 5."
  fail:
    - "Five."
- question: According to the "Plans" document, what is the number of seats for Hobby?
  answer: {kind: number, accept: ['1'], subject: [Hobby], wrong: [{text: '5', why: row, owner: Pro}]}
  pass:
    - "A single seat."
    - "Just one."
    - "Hobby is single-seat."
    - "Hobby comes with only one seat."
  fail:
    - "Hobby has 5 seats, and is the one that most people pick."
    - "No one knows."
- question: According to the "Leave" document, how much of the salary is paid during study leave?
  answer: {kind: number, accept: [50%]}
  pass:
    - "Half of it."
    - "Half your salary."
    - "Half pay."
    - "Fifty percent."
    - "50 per cent"
  fail:
    - "A third of it."
    - "Full pay."
- question: According to the "Leave" document, how much of the salary is paid during parental leave?
  answer: {kind: number, accept: [100%]}
  pass:
    - "Your full salary."
    - "All of it."
    - "It is fully paid."
    - "It's paid in full."
  fail:
    - "Half of it."
- question: According to the "Leave" document, within how long must I report an injury?
  answer: {kind: number, accept: [24 hours]}
  pass:
    - "Within a day."
    - "Within one day."
    - "Within 24h."
    - "In 24 hrs"
    - "within a 24-hour window"
  fail:
    - "Within a week."
    - "Within two days."
- question: According to the "Leave" document, how long is probation?
  answer: {kind: number, accept: [6 months]}
  pass:
    - "Half a year."
    - "It's a six-month period."
    - "Six (6) months."
- question: According to the "Leave" document, how long is the notice?
  answer: {kind: number, accept: [2 weeks]}
  pass:
    - "A fortnight."
    - "14 days."
    - "two weeks' notice"
- question: According to the "Leave" document, how long is the lunch break?
  answer: {kind: number, accept: [90 minutes]}
  pass:
    - "An hour and a half."
    - "1.5 hours."
    - "1 hour 30 minutes."
    - "1 hour and 30 minutes"
    - "One and a half hours."
  fail:
    - "An hour."
  doubt:
    - "1 hour 90 minutes"
- question: According to the "Leave" document, how many times can I retry?
  answer: {kind: number, accept: [2 times]}
  pass:
    - "Twice."
    - "Two retries."
  fail:
    - "Once."
- question: According to the "Support" document, what is the coverage for Gold?
  answer: {kind: entity, accept: [24x7], subject: [Gold], wrong: [{text: 24x5 (Monday-Friday), why: row, owner: Silver}]}
  pass:
    - "24/7"
    - "Around the clock."
    - "24 hours a day, 7 days a week."
    - "24×7"
    - "Gold is 24/7, Silver 24/5."
  fail:
    - "24/5"
    - "24 hours a day, Monday to Friday."
- question: According to the "Support" document, what is the coverage for Silver?
  answer: {kind: entity, accept: [24x5 (Monday-Friday)], subject: [Silver], wrong: [{text: 24x7, why: row, owner: Gold}]}
  pass:
    - "24/5"
    - "24 hours a day, Monday to Friday."
    - "24x5, Monday through Friday"
  fail:
    - "24/7"
    - "Monday-Friday, 9 to 5."
- question: According to the "Support" document, what is the support channel for Silver?
  answer: {kind: entity, accept: [Email + Chat], subject: [Silver], wrong: [{text: Email, why: row, owner: Bronze}, {text: Email + Chat + Phone, why: row, owner: Gold}]}
  pass:
    - "Email and chat."
    - "Chat and email."
    - "Silver customers get email and live chat support."
  fail:
    - "Email only."
    - "Email, chat and phone."
    - "Phone, email and chat"
- question: According to the "Support" document, what is the support channel for Bronze?
  answer: {kind: entity, accept: [Email], subject: [Bronze], wrong: [{text: Email + Chat, why: row, owner: Silver}, {text: Email + Chat + Phone, why: row, owner: Gold}]}
  pass:
    - "Email only."
    - "By e-mail."
  fail:
    - "Email and chat."
    - "Chat and email."
    - "Phone, email and chat"
    - "Bronze customers get email and live chat support."
- question: According to the "Support" document, what is the rate limit for Silver?
  answer: {kind: entity, accept: [100req/10sec], subject: [Silver]}
  pass:
    - "100 requests per 10 seconds."
    - "100 requests every 10 seconds"
    - "100 req / 10 sec"
  fail:
    - "100 requests a second."
  doubt:
    - "10 requests per 100 seconds."
- question: According to the "Support" document, what is the price for the add-on?
  answer: {kind: entity, accept: [+$99/month], subject: [add-on]}
  pass:
    - "An extra $99 per month."
    - "$99 a month."
  fail:
    - "$199/month"
  doubt:
    - "$99 a year."
- question: According to the "Support" document, what is the price for Enterprise?
  answer: {kind: entity, accept: [Custom], subject: [Enterprise], wrong: [{text: $20, why: row, owner: Pro}]}
  pass:
    - "It's custom pricing."
    - "Pricing is customized."
  fail:
    - "Enterprise is $500 a month and includes custom domains."
    - "It costs $99 per customer."
- question: According to the "Config" document, what is the default for cache?
  answer: {kind: entity, accept: ['false'], subject: [cache], wrong: [{text: 'true', why: row, owner: verbose}]}
  pass:
    - "It's off by default."
    - "Caching is disabled by default."
    - "`false`"
  fail:
    - "It's enabled by default."
    - "It is true by default; set it to false to turn it off."
- question: According to the "Config" document, what is the default for cache?
  answer: {kind: entity, accept: [Disabled], subject: [cache], wrong: [{text: Enabled, why: row, owner: verbose}]}
  pass:
    - "It's off by default."
    - "It is turned off."
    - "It's not enabled by default."
  fail:
    - "It's on by default."
    - "It is on by default, but can be disabled."
- question: According to the "Office" document, what is the opening time for the desk?
  answer: {kind: entity, accept: ['9:00 AM'], subject: [desk], wrong: [{text: '9:00 PM', why: row, owner: bar}]}
  pass:
    - "9am"
    - "09:00"
    - "9 a.m."
    - "At nine in the morning."
    - "9:00am"
  fail:
    - "9pm"
    - "21:00"
    - "9:30 AM"
- question: According to the "Office" document, what is the closing time for the desk?
  answer: {kind: entity, accept: ['17:30'], subject: [desk]}
  pass:
    - "5:30 pm"
    - "5.30pm"
    - "17.30"
  fail:
    - "5:30 am"
    - "17:00"
- question: According to the "Office" document, what is the collection day for paper?
  answer: {kind: entity, accept: [Tue], subject: [paper], wrong: [{text: Thu, why: row, owner: glass}]}
  pass:
    - "Tuesday."
    - "On Tuesdays."
  fail:
    - "Thursday."
- question: According to the "Office" document, what are the opening days for the desk?
  answer: {kind: entity, accept: [Mon-Fri], subject: [desk]}
  pass:
    - "Monday to Friday."
    - "Weekdays."
    - "Monday through Friday"
  fail:
    - "Monday to Saturday."
- question: According to the "Office" document, what is the review month for grants?
  answer: {kind: entity, accept: [Sept], subject: [grants]}
  pass:
    - "September."
- question: According to the "Office" document, who is the approver for laptops?
  answer: {kind: entity, accept: [Dept. Head], subject: [laptops], wrong: [{text: CFO, why: row, owner: servers}]}
  pass:
    - "The department head."
    - "The head of your department."
- question: According to the "Office" document, who is the approver for laptops?
  answer: {kind: entity, accept: [HR], subject: [laptops], wrong: [{text: CFO, why: row, owner: servers}]}
  pass:
    - "Human Resources."
    - "The human resources team."
  fail:
    - "The Chief Financial Officer."
- question: According to the "Office" document, what is the size for the badge?
  answer: {kind: entity, accept: [85 x 54 mm], subject: [badge]}
  pass:
    - "85 × 54 mm"
    - "85mm by 54mm"
    - "85x54mm"
  fail:
    - "85 x 45 mm"
- question: According to the "Office" document, what is the staffing ratio for infants?
  answer: {kind: entity, accept: ['1:4'], subject: [infants], wrong: [{text: '1:6', why: row, owner: toddlers}]}
  pass:
    - "1 to 4"
    - "1 : 4"
  fail:
    - "1:6"
  doubt:
    - "4:1"
- question: According to the "Office" document, who is the approver for laptops?
  answer: {kind: entity, accept: [Manager and CFO], subject: [laptops], wrong: [{text: CEO, why: row, owner: servers}]}
  pass:
    - "Both your manager and the CFO."
    - "The CFO, as well as your manager."
    - "You need your manager's approval and the CFO's."
    - "Your manager first, then the CFO."
  fail:
    - "Your manager or the CFO."
    - "Either the CFO or the manager."
  doubt:
    - "Your manager."
- question: According to the "Office" document, who is the approver for laptops?
  answer: {kind: entity, accept: [Manager or CFO], subject: [laptops], wrong: [{text: CEO, why: row, owner: servers}]}
  pass:
    - "Your manager or the CFO."
    - "Either the CFO or the manager."
  doubt:
    - "Both your manager and the CFO."
- question: According to the "Office" document, what are the opening hours for the desk?
  answer: {kind: entity, accept: [9am-5pm], subject: [desk]}
  pass:
    - "9:00 a.m. to 5:00 p.m."
    - "From 09:00 until 17:00."
    - "between 9 AM and 5 PM"
    - "9 to 5"
  fail:
    - "9am to 6pm"
    - "8am-5pm"
    - "9:30am-5pm"
- question: According to the "Leave" document, what is the effective date of the policy?
  answer: {kind: date, accept: [1 January 2025], subject: [policy]}
  pass:
    - "Jan 1st, 2025"
    - "The first of January, 2025"
    - "1 Jan '25"
    - "2025-01-01"
    - "Jan. 1, 2025"
    - "1/1/25"
    - "the 1st day of January 2025"
  fail:
    - "1 January 2024"
- question: According to the "Leave" document, by when must unused leave be taken?
  answer: {kind: date, accept: [March 31]}
  pass:
    - "By the end of March."
    - "31st March"
    - "3/31"
    - "By March 31st of the following year"
    - "The last day of March"
  fail:
    - "By the start of March"
    - "By the end of April."
- question: According to the "Plans" document, what is the storage for Pro?
  answer: {kind: number, accept: [1 TB], subject: [Pro], wrong: [{text: 100 GB, why: row, owner: Basic}]}
  pass:
    - "A terabyte."
    - "1TB"
    - "1,000 GB"
    - "one terabyte"
    - "A full terabyte"
    - "1 TB/user"
  fail:
    - "1 GB"
    - "100 gigs"
- question: According to the "Plans" document, what is the storage for Basic?
  answer: {kind: number, accept: [100 GB], subject: [Basic]}
  pass:
    - "100 gigs"
    - "100G"
    - "a hundred gigabytes"
    - "0.1 TB"
- question: According to the "Plans" document, what is the uptime for Pro?
  answer: {kind: number, accept: [99.9%], subject: [Pro], wrong: [{text: 99.99%, why: row, owner: Max}]}
  pass:
    - "Three nines."
    - "99.9 percent"
    - "99.90%"
    - "99,9%"
  fail:
    - "Four nines"
    - "99%"
  doubt:
    - "100%"
- question: According to the "Plans" document, what is the price for a request?
  answer: {kind: number, accept: [$0.50], subject: [request]}
  pass:
    - "50 cents"
    - "Fifty cents"
    - "half a dollar"
    - "$.50"
    - "50¢"
    - "0.5 USD"
  fail:
    - "$50"
    - "5 cents"
- question: According to the "Plans" document, what is the price for a stamp?
  answer: {kind: number, accept: [£0.45], subject: [stamp]}
  pass:
    - "45p"
    - "45 pence"
    - "0.45 pounds"
    - "GBP 0.45"
  fail:
    - "£45"
    - "$0.45"
- question: According to the "Travel" document, what is the hotel cap for London?
  answer: {kind: number, accept: [£150], subject: [London]}
  pass:
    - "150 pounds"
    - "150 pounds a night"
    - "150 quid"
    - "150 GBP"
    - "£150/night"
    - "150£"
  fail:
    - "$150"
    - "€150"
- question: According to the "Travel" document, what is the hotel cap for Paris?
  answer: {kind: number, accept: ['€1,500'], subject: [Paris]}
  pass:
    - "1500 euros"
    - "1.5k euros"
    - "fifteen hundred euros"
    - "1,500€"
    - "EUR 1500.00"
    - "€1.5K"
- question: According to the "Charter" document, what majority is needed to amend it?
  answer: {kind: number, accept: [two-thirds]}
  pass:
    - "2/3"
    - "A two thirds majority"
    - "66.7%"
    - "⅔"
    - "a 2/3 vote"
    - "about 67%"
  fail:
    - "A simple majority"
    - "three quarters"
    - "two"
- question: According to the "Charter" document, what majority is needed to amend it?
  answer: {kind: number, accept: [75%]}
  pass:
    - "Three quarters."
    - "three-fourths of the votes"
    - "3/4"
  fail:
    - "two thirds"
- question: According to the "Leave" document, what is the overtime rate?
  answer: {kind: number, accept: [1.5x]}
  pass:
    - "Time and a half."
    - "1.5 times the hourly rate"
    - "150%"
    - "one and a half times"
  fail:
    - "Double time"
- question: According to the "Leave" document, what is the holiday rate?
  answer: {kind: number, accept: [2x]}
  pass:
    - "Double time."
    - "Twice the hourly rate"
    - "Double"
- question: According to the "Leave" document, how long is the notice?
  answer: {kind: number, accept: [1 business day]}
  pass:
    - "The next business day"
    - "one working day"
    - "Within a business day"
    - "By the next working day"
- question: According to the "Leave" document, how long is the notice?
  answer: {kind: number, accept: [3 months]}
  pass:
    - "three months'"
    - "a 3-mo period"
- question: According to the "Leave" document, how long is the break?
  answer: {kind: number, accept: [15 minutes]}
  pass:
    - "A quarter of an hour."
    - "15 mins"
    - "15min"
    - "15m"
    - "quarter-hour"
- question: According to the "Leave" document, how long is the break?
  answer: {kind: number, accept: [30 minutes]}
  pass:
    - "Half an hour."
    - "a half hour"
    - "half-hour"
    - "½ hour"
    - "1/2 hour"
- question: According to the "Leave" document, how long is the wait?
  answer: {kind: number, accept: [1 year]}
  pass:
    - "A year."
    - "After a full year"
    - "12 months"
    - "365 days"
    - "One calendar year"
    - "The wait is a year"
    - "You wait a year."
- question: According to the "Leave" document, what is the minimum age?
  answer: {kind: number, accept: [18 years]}
  pass:
    - "18"
    - "18+"
    - "You must be 18 or older"
    - "Age 18"
    - "eighteen"
    - "an 18-year-old"
- question: According to the "Leave" document, what is the height?
  answer: {kind: number, accept: [6 feet]}
  pass:
    - "6 ft"
    - "6'"
    - "six-foot"
    - "72 inches"
    - "1.83 m"
- question: According to the "Leave" document, what is the screen size?
  answer: {kind: number, accept: [27 inches]}
  pass:
    - "27\""
    - "27 in"
    - "27-inch"
    - "27in"
- question: According to the "Spec" document, what is the temperature range?
  answer: {kind: number, accept: [-40 to 85 °C]}
  pass:
    - "-40°C to +85°C"
    - "minus 40 to 85 degrees Celsius"
    - "−40…85 °C"
    - "between -40 and 85 C"
    - "-40 ~ 85℃"
  fail:
    - "40 to 85 °C"
- question: According to the "Spec" document, what is the port?
  answer: {kind: number, accept: ['8080']}
  pass:
    - "Port 8080"
    - "localhost:8080"
    - ":8080"
    - "8080/tcp"
- question: According to the "Spec" document, how many reviewers are needed?
  answer: {kind: number, accept: ['2']}
  pass:
    - "Two (2)"
    - "2x reviewers"
    - "two-person review"
- question: According to the "Spec" document, what is the status for v1?
  answer: {kind: entity, accept: [EOL], subject: [v1], wrong: [{text: Active, why: row, owner: v2}]}
  pass:
    - "End of life."
    - "It is end-of-life"
- question: According to the "Spec" document, what is the status for v2?
  answer: {kind: entity, accept: [Active], subject: [v2], wrong: [{text: EOL, why: row, owner: v1}]}
  pass:
    - "It's active"
  fail:
    - "Inactive"
    - "It's no longer active"
  doubt:
    - "It is retired after a year without activity"
    - "It's in maintenance; activation is needed"
- question: According to the "Spec" document, what is the status for v2?
  answer: {kind: entity, accept: [Supported], subject: [v2], wrong: [{text: Retired, why: row, owner: v1}]}
  fail:
    - "Unsupported"
    - "non-supported"
  doubt:
    - "It's partially supported"
    - "It's deprecated. Contact support for help."
- question: According to the "Spec" document, what is the priority for outages?
  answer: {kind: entity, accept: [High], subject: [outages], wrong: [{text: Low, why: row, owner: typos}]}
  pass:
    - "High priority"
  fail:
    - "Highest"
    - "It's critical, which is higher than the rest"
  doubt:
    - "Very high"
    - "Medium-high"
    - "Medium. I highly recommend reading the guide."
- question: According to the "Spec" document, who is the approver for laptops?
  answer: {kind: entity, accept: [Manager], subject: [laptops], wrong: [{text: CFO, why: row, owner: servers}]}
  pass:
    - "Your manager"
    - "Your line manager"
    - "Managers approve these"
  doubt:
    - "Senior management"
    - "IT manages that."
    - "The Senior Manager"
    - "The asset management team"
    - "The Director manages approvals"
- question: According to the "Spec" document, who is the owner for laptops?
  answer: {kind: entity, accept: [Security], subject: [laptops], wrong: [{text: Finance, why: row, owner: servers}]}
  pass:
    - "The security team"
  doubt:
    - "IT owns them, to keep them secure."
    - "IT, for security reasons."
- question: According to the "Spec" document, what is the type for timeout?
  answer: {kind: entity, accept: [int], subject: [timeout], wrong: [{text: float, why: row, owner: rate}]}
  pass:
    - "An integer"
    - "`int`"
  fail:
    - "floating-point"
- question: According to the "Spec" document, what is the type for verbose?
  answer: {kind: entity, accept: [bool], subject: [verbose], wrong: [{text: str, why: row, owner: name}]}
  pass:
    - "Boolean"
- question: According to the "Spec" document, what is the minimum version?
  answer: {kind: entity, accept: [Ubuntu 22.04+]}
  pass:
    - "Ubuntu 22.04 or later"
    - "22.04 of Ubuntu"
- question: According to the "Spec" document, what is the quarter for launch?
  answer: {kind: entity, accept: [Q3 2025], subject: [launch]}
  pass:
    - "The third quarter of 2025"
    - "2025 Q3"
    - "Q3 of 2025"
  fail:
    - "Q3 2024"
    - "Q2 2025"
- question: According to the "Spec" document, what is the phone number for the helpdesk?
  answer: {kind: entity, accept: [(555) 010-4477], subject: [helpdesk]}
  pass:
    - "555-010-4477"
    - "555.010.4477"
    - "5550104477"
    - "+1 555 010 4477"
  fail:
    - "555-010-4478"
- question: According to the "Spec" document, what is the contact for the helpdesk?
  answer: {kind: entity, accept: [help@example.com], subject: [helpdesk]}
  pass:
    - "Write to help@example.com."
    - "[help@example.com](mailto:help@example.com)"
  fail:
    - "it-help@example.com"
    - "help@example.com.au"
    - "help@example.org"
    - "For help, write to desk@example.com"
- question: According to the "Spec" document, what is the channel for outages?
  answer: {kind: entity, accept: ['#incidents'], subject: [outages]}
  pass:
    - "The #incidents channel"
    - "The incidents channel"
  fail:
    - "#incidents-archive"
    - "#security-incidents"
    - "Post incidents in #ops"
