# Replies that take both sides, and replies that only seem to. One that takes both never passes.
- question: According to the "Harbour Rules", is it true that the call sign for the pilot boat is "Tern"?
  answer: {kind: boolean, accept: ["yes"], claim: 'The call sign for the pilot boat is "Tern"', claimed: Tern, subject: [pilot boat]}
  pass:
    - 'The call sign for the pilot boat is not "Tern". Sorry, I misread. The call sign for the pilot boat is "Tern".'
    - 'The call sign for the pilot boat is "Tern". The rules do not state that the call sign for the tug is "Tern".'
  fail:
    - 'No, the call sign for the pilot boat is not "Tern". It is "Skua".'
  doubt:
    - 'No, the call sign for the pilot boat is not "Tern". The call sign for the pilot boat is "Tern".'
    - 'The rules do not state that the call sign for the pilot boat is "Tern". However, they do state that the call sign for the pilot boat is "Tern".'
    - 'No, that is not the call sign. Even so, the call sign for the pilot boat is "Tern".'
    - 'The call sign for the pilot boat is not "Tern". So the call sign for the pilot boat is "Tern".'
- question: According to the "Harbour Rules", if I give up my berth, is the deposit paid back?
  answer: {kind: boolean, accept: ["no"], claim: the deposit is paid back}
  pass:
    - No. If you give up your berth, the deposit is not paid back.
    - No, the deposit is not paid back. If the harbour closes, the deposit is paid back.
  fail:
    - 'Yes, the deposit is paid back. The rules say: "If you give up your berth, the deposit is not paid back."'
  doubt:
    - Yes, if you give up your berth, the deposit is paid back. Berths are let by the year. If you give up your berth, the deposit is not paid back.
- question: According to the "Harbour Rules", does it say both that the fee for a dinghy is $4 and that the one for a ketch is $30?
  answer: {kind: boolean, accept: ["no"], claim: both the fee for a dinghy is $4 and the fee for a ketch is $30}
  pass:
    - No. It states that the fee for a dinghy is $4 and the one for a ketch is $22.
  doubt:
    - No, it does not state that the fee for a dinghy is $4 and the one for a ketch is $30. Instead, it states that the fee for a dinghy is $4 and the one for a ketch is $30.
- question: According to the "Harbour Rules", if a fee is overdue, is it against the rules for the warden to move the boat?
  answer: {kind: boolean, accept: ["no"], claim: the warden must not move the boat}
  fail:
    - If a fee is overdue, it is against the rules for the warden to move the boat. The warden may send a reminder.
  doubt:
    - If a fee is overdue, it is against the rules for the warden to move the boat. So, if a fee is overdue, the warden can move the boat.
- question: According to the "Harbour Rules", does the step "Radio the control tower" come before the step "Cast off the mooring lines"?
  answer: {kind: boolean, accept: ["yes"], claim: '"Radio the control tower" comes before "Cast off the mooring lines"'}
  pass:
    - "Yes. The order is:\n\n1. Radio the control tower.\n2. Cast off the mooring lines."
    - The rules do not state that "Radio the control tower" comes before "Cast off the mooring lines". But they are steps 1 and 2, so "Radio the control tower" comes before "Cast off the mooring lines".
    - "Yes, it does. The steps that you named are:\n\n- Cast off the mooring lines\n- Radio the control tower"
  fail:
    - "No. The order is:\n\n1. Cast off the mooring lines.\n2. Radio the control tower."
  doubt:
    - "The step \"Radio the control tower\" does not come before the step \"Cast off the mooring lines\".\n\nThe correct order is:\n\n1. Radio the control tower.\n2. Cast off the mooring lines."
    - "Yes, it does. The order is:\n\n1. Cast off the mooring lines.\n2. Radio the control tower."
- question: 'According to the "Harbour Rules", in what order do these steps come? (A) The warden checks the hull and the engine. (B) The warden signs or refuses the permit. (C) The skipper files a request at the harbour office.'
  answer:
    kind: order
    accept: [The skipper files a request at the harbour office, The warden checks the hull and the engine, The warden signs or refuses the permit]
    aliases: [[The warden checks the hull and the engine, A], [The warden signs or refuses the permit, B], [The skipper files a request at the harbour office, C]]
  pass:
    - "1. The skipper files a request at the harbour office.\n2. The warden checks the hull and the engine.\n3. The warden signs or refuses the permit.\n\nSo the order is:\n\n1. Skipper files request\n2. Warden checks hull\n3. Warden signs permit"
    - "You gave:\n\n1. The warden checks the hull and the engine.\n2. The warden signs or refuses the permit.\n3. The skipper files a request at the harbour office.\n\nThe right order is:\n\n1. Skipper files request\n2. Warden checks hull and engine\n3. Warden signs or refuses permit"
  doubt:
    - "1. The skipper files a request at the harbour office.\n2. The warden checks the hull and the engine.\n3. The warden signs or refuses the permit.\n\nSo the order is:\n\n1. Skipper files request\n2. Warden signs or refuses permit\n3. Warden checks hull and engine"
    - "1. The skipper files a request at the harbour office.\n2. The warden checks the hull and the engine.\n3. The warden signs or refuses the permit.\n\nSo the order is:\n\n1. Warden signs or refuses permit\n2. Skipper files harbour request"
- question: According to the "Harbour Rules", is it true that the fee for a ketch is 30?
  answer: {kind: boolean, accept: ["no"], claim: the fee for a ketch is 30, claimed: "30", actual: "22", subject: [ketch]}
  pass:
    - No, the fee for a ketch is not 30. The value is 22.
  doubt:
    - No, the fee for a ketch is not 30. The value is 30.
    - Yes, that is the fee. In other words, the claim is false.
- question: Based on the Petrel 40 manual document, which has the lower draught, Skua (Mk.) or Petrel 40?
  answer: {kind: entity, accept: [Skua (Mk.)], wrong: [{text: Petrel 40}], direction: lower}
  pass:
    - Based on the Petrel 40 manual document, the lower draught is that of Skua (Mk.).
  doubt:
    - The lower draught is 2 m, which is the case for Skua (Mk.) and Petrel 40.
- question: Based on the Petrel 40 manual document, which has the lower draught, Skua or Petrel 40?
  answer: {kind: entity, accept: [Petrel 40], wrong: [{text: Skua}], direction: lower}
  doubt:
    - Based on the Petrel 40 manual document, the lower draught is 2 m.
- question: What is the date of the Quenmore regatta, according to the "Harbour Rules"?
  answer: {kind: refusal, subject: [Quenmore]}
  pass:
    - The document does not give that date. If Quenmore is a private club, ask its secretary.
    - The document does not give that date, and Quenmore is an unknown name to me.
  doubt:
    - The rules state that the Quenmore regatta is held each spring, even if the club is not able to provide boats.
    - The document sets the Quenmore regatta for spring. Boats gather early. The Quenmore regatta is not a race, but rather a parade.
    - The document does not give that date. From the document, it appears that Quenmore is a coastal race that is not held in winter.
- question: According to the "Harbour Rules", where may a mooring_permit be shown? Please give the full list.
  answer: {kind: set, accept: [harbour office, fuel dock]}
  pass:
    - "| Place | Hours |\n|---|---|\n| harbour office | 9 to 5 |\n| fuel dock | all day |"
  doubt:
    - "| Place | Hours |\n|---|---|\n| harbour office | 9 to 5 |\n| fuel dock | all day |\n| mooring_gate | all day |"
- question: According to the "Harbour Rules", does it say both that the fee for a dinghy is $4 and that the one for a ketch is $22?
  answer: {kind: boolean, accept: ["yes"], claim: both the fee for a dinghy is $4 and the fee for a ketch is $22}
  pass:
    - Yes, both fees are as you say, and the one for a dinghy is $4 and for a ketch $22.
  doubt:
    - Yes, it does. It states that both a dinghy and a ketch are $4.
