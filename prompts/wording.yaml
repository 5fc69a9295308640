# What the service says besides the questions. Keep each {placeholder}.

# Standard buttons
option.none: None of these
option.none.complaint: 'No symptoms: a general check'
option.none.list: None at all, as far as I know
option.unknown: I do not know
option.decline: Skip
option.apart: They began at different times
option.each: It is different for each of them
option.in_the_past: That was in the past. It is not happening now
option.mistake: I answered by mistake

# Actions
action.call_for_help: I need emergency help
action.talk_to_person: Talk to a person
action.carry_on: Go on without waiting
action.sign_in: Sign in with an e-mailed code
action.send_code: Send a new code
action.refer: Yes, refer me to a clinician
action.decline_referral: No, I will arrange care myself
action.see_slots: See free times
action.book_later: Not now
action.start_again: Start again

# Added to the consent question when a model is on
consent.ai: An AI model helps choose some questions and reads your answers about health. It is not given your name or contact
  details. You can do the same survey without it.

# Checking how text was read
confirm_value: We read this as {read}. Is that right?
confirm_mentions: 'We understood: {read}. Is that right?'
confirm_now: 'You wrote about this: {read}. Is it happening right now?'
confirm.yes: 'Yes'
confirm.no: 'No'
finding.allergy: 'Allergy: {name}'
finding.absent: 'no'
finding.uncertain: not sure
finding.past: in the past
finding.unknown: not known
whose.mother: mother
whose.father: father
whose.child: child
whose.sibling: brother or sister
whose.grandparent: grandparent
whose.partner: partner
whose.relative: a relative
whose.other: someone else
unit.years: 'age in years: {number}'
unit.kg: '{number} kg'
unit.cm: '{number} cm'
unit.celsius: '{number} °C'
review.also: Also mentioned
review.note: Your note
review.noted: Noted by the AI

# Said before a question
notice.question: I do not know the answer to that. You can ask a person at the clinic.
notice.legal: 'The clinic’s terms and privacy notice are here: {url}'
notice.unread: I did not understand that, but the care team will see what you wrote. Please answer the question below.
notice.kept: The care team will see what you wrote.
notice.try_again: Sorry, we misread that. Please write it another way.
notice.someone_else: These questions are about one person. To get advice for someone else, write “start again” and choose them.
notice.start_again: Let us start again.
notice.urgent: From your answers so far, a clinician is needed within 24 hours. Please finish the questions. If things get much
  worse, call {number}.

# Reasons that no rule gives
reason.doubt: A warning sign could not be ruled out
reason.clinician: A clinician has read your answers, and this is their advice
reason.model: The AI assistant saw a reason for care sooner
reason.unread: Something you wrote needs a person to read it
reason.complaint: No danger sign was reported, but a clinician should look at this
reason.mild: No warning sign was reported
reason.general_check: A general check

# The emergency card
emergency.title: Call {number} now
emergency.call: Call {number}
emergency.hint: This may be an emergency. We have alerted the clinic, but do not wait for them.
emergency.by_clinician: A clinician has read your answers, and says that you need help right away.
emergency.untold: This may be an emergency. The clinic has not been told what you just sent, because of a fault on our side. Do not wait for them.
emergency.waiting: While you wait
emergency.contact_kept: The clinic now has what you wrote.
crisis.title: 'Talk to someone now: call {crisis}, or {number} if a life is in danger'
crisis.call: 'Crisis line: {number}'
crisis.hint: You are not alone, and help is there right now. We have alerted the clinic, but do not wait for them.

# The other endings
outcome.urgent.title: See a clinician within 24 hours
outcome.urgent.hint: This is urgent. The clinic has your answers. Contact it today; if it cannot see you in time, go to an urgent care
  centre.
outcome.routine.title: Book an appointment in the next few days
outcome.routine.hint: Your answers do not suggest that this is urgent. The clinic has them; contact it to book a visit within a week.
outcome.self_care.title: You can look after this at home for now
outcome.self_care.hint: Your answers do not suggest that a visit is needed now. The clinic has them. Book one if it is no better in a few
  days.
outcome.recorded.title: Thank you. The clinic has your answers
outcome.recorded.hint: There is nothing more to do now.
outcome.why: Why
outcome.at_home: What can help
outcome.sooner: Get help sooner if
outcome.worse: Things get worse, or you are worried.
outcome.emergency_title: When to call {number}
outcome.emergency: Trouble breathing, strong chest pain, collapse, a seizure, heavy bleeding, or sudden weakness or confusion.
declined.title: We will not ask you anything more
declined.hint: You can still contact the clinic directly. In an emergency, call {number}.

# When a reply does not fit
error.empty: Choose an answer to go on.
error.text: Write an answer to go on.
error.option: That is not one of the answers. Choose from the list.
error.one: Choose only one answer.
error.exclusive: Choose either “{label}” or other answers, not both.
error.too_long: That is too long. Use at most {limit} characters.
error.too_many_turns: This conversation has grown too long, so this was not saved. Choose “Talk to a person”. In an emergency, call
  {number}.
error.name: Write the name, using letters.
error.email: Write an e-mail address like name@example.com.
error.phone: Write the phone number with its area code. For another country, start with + and its code.
error.cpf: That CPF is not valid. Check its 11 digits.
error.birth_date: Write a real date in the past, like 17 May 1980, or an age, like 6 weeks.
error.weight: Write the weight in kilograms or pounds, like 70 kg or 154 lb.
error.height: Write the height like 175 cm or 5 ft 9 in.
error.temperature: Write one temperature, like 38.5 or 101.3 F.
error.input.integer: Write one whole number.
error.input.decimal: Write one number.
error.input.date: Write a real date, with its year, like {example}.
error.input.dateTime: Write a date and a time, like {example}.
error.input.time: Write a time of day, like {example}.
error.input.url: Write a web address, like www.example.org.
form.another: Do you want to add another?
form.another.no: No, that is all
form.another.yes: Yes, add another
form.own_words: What you wrote
form.units: "Write the number and one of these units: {units}."
form.any_unit: Write the number and its unit.
form.too_few: Tick at least {number}.
form.too_many: Tick no more than {number}.
form.too_short: Write at least {number} characters.
form.decimals: "Round the number. Decimal places allowed: {number}."
form.format: That is not written the way this question needs. Please check it.
form.group_required: Please answer at least one question in this part.
input.example: 'For example: {example}'
input.between: From {min} to {max}.
input.min: '{limit} or more.'
input.max: '{limit} or less.'
input.min.moment: It cannot be before {limit}.
input.max.moment: It cannot be after {limit}.
option.continue: Continue
alert.crisis: You are not alone. You can talk to someone now on {crisis}.
alert.told: We have alerted the clinic.
alert.review: Because of the alert, the clinic may already have these answers. You can still change them.
alert.emergency: If a life is in danger, do not wait. Call {number}.
error.whereabouts: Write a phone number, or where you are.
error.stale: That question was already answered, so this was not saved. In an emergency, call {number}.
error.lost: Your last answers were lost because of a fault on our side, so this was not saved. Please answer again. In an emergency, call {number}.
error.closed: These questions have ended, so this was not saved. In an emergency, call {number}.
error.unfinished: The record is ready once the review is confirmed.

# Questions about the service
notice.answer: "{text} (Source: {source})"

# Signing in
code.sent: We are sending a code to that address.
code.too_many: No more codes can be sent to that address just now. You can skip this and go on.
code.right: Thank you. Your e-mail address is confirmed.
code.wrong: That code did not work. Check it, ask for a new one, or skip this.
error.code: Write the 6 digits from the e-mail.
mail.code_subject: Your sign-in code
mail.code: "Your code is {code}. It works for {minutes} minutes. Give it to nobody: the clinic will never ask for it. If you did not ask for a code, ignore this message."

# Returning patients
option.none.changes: Nothing has changed
option.none.new: Nothing new
ended.medication: "Stopped: {name}"
ended.dose: "New dose: {name}"
memory.last_visit: "Last visit, {day}"
memory.unfinished: not finished
appointments.title: Booked
appointments.none: There is no appointment to come.
appointments.unavailable: We cannot reach the clinic’s diary just now. Please try later.
appointments.unknown_patient: We can show appointments only to the person who signed in, or for a full name and date of birth given after a code.

# After the outcome
care.offer: Shall we refer you to a clinician at this clinic?
care.title: What happens next
care.waiting: Please wait. We are checking with the clinic’s system.
care.referral.waiting: We are sending your referral. The clinic’s system has not accepted it yet.
care.referral.slow: The clinic’s system is not answering, so it has not accepted your referral yet. We keep trying, and staff can see this.
care.referral.held: Your request is on the staff’s list. They must check who you are before it enters the clinic’s system.
care.referral.refused: The clinic’s system did not accept your referral. Staff can see this, but please contact the clinic yourself.
care.referral.accepted: Your referral is confirmed.
care.referral.local: Your request has joined the list that the clinic’s staff work through. No appointment is booked.
care.number: "Your order number is {number}."
care.taken: A clinician has taken your case.
care.not_taken: No clinician has taken your case yet.
care.open: The clinic is open now, and takes the most urgent cases first.
care.opens: "The clinic is closed. Expect contact after it opens: {when}."
care.deadline: "If you have had no contact or appointment by {when}, get care elsewhere."
care.too_late: "This clinic cannot see you soon enough. Do not wait for it: go to an urgent care centre or the out-of-hours service."
care.choose_slot: Choose a time for your appointment.
care.slot_taken: Someone else has just taken that time. Please choose another.
care.slots_unavailable: We cannot reach the clinic’s diary just now.
care.no_slot: There is no free time that is soon enough.
care.booked: "Your appointment is booked: {when}"
action.book_visit: Book a visit
action.move_visit: Change the time
action.cancel_visit: Cancel the appointment
action.confirm_cancel: Yes, cancel it
action.keep_visit: Keep my appointment
visit.title: Appointment
visit.directions: Where and how
visit.clinician: "With: {name}"
visit.place: "Place: {place}"
visit.link: "Link: {url}"
visit.open_link: Open the link for your appointment
visit.add_to_calendar: Add it to your calendar
visit.choose_new: Choose a new time
visit.kept_meanwhile: "Until the change is confirmed, your appointment stays: {when}"
visit.confirm_cancel: Do you want to cancel your appointment?
visit.pending.move: We are changing your appointment
visit.pending.cancel: We are cancelling your appointment
visit.unchanged.taken: That time is no longer free, so your appointment has not changed.
visit.unchanged.failed: The clinic’s system did not accept the change, so your appointment stays. Please contact the clinic.
visit.cancelled: "Your appointment is cancelled: {when}"
visit.missed: "The clinic has marked your appointment as missed: {when}"
visit.over: "The time of your appointment has passed: {when}"
visit.case_closed: The clinic has finished looking at your answers. Your appointment stays booked.
visit.already_booked: "You already have an appointment: {when}. If it is for this same problem, you need another only if that one is not soon enough."
appointments.no_record: We found no record with this e-mail address, name and date of birth, so we cannot tell whether you have an appointment. Check how you wrote them, or contact the clinic.
appointments.to_change: To change or cancel, use the link in the e-mail about the appointment, or contact the clinic.
match.other_name: "We found the record of {name}. If that is someone else, go back and write the full name."
match.none: No earlier visit matches this name and date of birth. If there was one, go back and write them as you did then.
code.delayed: We cannot send e-mail just now, so your code may not come. You can skip this and go on.
code.refused: We could not send a code to that address. Go back and check it, or skip this.
mail.visit.booked: Your appointment is booked
mail.visit.changed: Your appointment has changed
mail.visit.cancelled: Your appointment is cancelled
mail.visit.reminder: A reminder of your appointment
mail.visit.unproven: The details are on your page. They are not in this message, because this address was not confirmed with a code.
mail.visit.to_change: You can change or cancel it on your page.
mail.visit.book_again: If you still need care, you can choose another time on your page.
care.closed: The clinic has closed your case.
care.rate: Tell us how we did
mail.rate: "The clinic has closed your case. Please tell us how we did; it takes a minute: {url}"

# Talking to a person
hand_over.title: We have asked a person to help
hand_over.replied: You are talking to a member of staff
hand_over.because.asked: Staff can now see your answers so far.
hand_over.because.misunderstood: We are sorry that we did not understand you. Staff can now see your answers so far.
hand_over.because.stuck: We cannot go on with the questions. Staff can now see your answers so far.
hand_over.because.no_slot: We could not book a time that is soon enough.
hand_over.because.new_symptom: You have told us something new, which a person should read.
hand_over.because.worse: "Staff can now see that you feel worse."
hand_over.because.wrote: "Your message is now on the staff’s list."
action.feel_worse: "I feel worse"
action.feel_better: "I feel better"
action.feel_the_same: "I feel the same"
action.cancel_check_in: "Do not e-mail to ask how I am"
reason.worse: "You told us that you feel worse"
worse.what_changed: "What has changed?"
worse.what_changed_hint: "Tell us what is worse or new, and since when."
check_in.offer.urgent: "E-mail me tomorrow to ask how I am"
check_in.offer.self_care: "E-mail me in 3 days to ask how I am"
check_in.agreed: "We will write to {address}. If you feel worse before then, do not wait for it."
check_in.cancelled: "We will not send that e-mail."
check_in.question: "How are you now?"
check_in.better: "We are glad that you feel better. If you were told to see a clinician, please still do."
check_in.same: "Thank you. The advice below still holds. Staff have not been called: to reach them, press “Talk to a person”."
notice.if_question: "If you were asking something, this may help:"
notice.nearest: "I do not know the answer to exactly that. One of the questions below may help, or you can ask a person at the clinic."
notice.not_understood: "I did not understand that. Please answer the question below."
notice.nothing_sent: "Take care. If you need the staff, write here what it is about."
option.none.other_changes: "Nothing else has changed"
hand_over.unknown: We do not know how soon someone will answer.
hand_over.open: The clinic is open, and the answer will appear here.
hand_over.closed: Nobody is on duty now.
hand_over.opens: "Nobody is on duty now. The clinic opens: {when}."
hand_over.hint: "You can write here. In an emergency do not wait: call {number}."
hand_over.in_emergency: We have asked a person to help, but call now and do not wait for them.
hand_over.meanwhile: We have asked a person to help. Please answer this first, as it may not be safe to wait.
hand_over.you: You
hand_over.back: Staff have handed you back to the questions.
danger_now: Is this happening now, or has it happened since yesterday? {signs}
danger_now.any: Is any one of these happening now, or has it happened since yesterday? One is enough for Yes. {signs}
danger_now.cry: Is this an emergency right now?
danger_now.again: We could not tell if that means yes or no. Please choose one of the answers below.
danger_now.hint: We ask because of what you wrote. If it is, call {number} now.
reason.unconfirmed: "Not confirmed: the patient was asked whether this is happening now, and did not answer"
finding.medication: "Medicine: {name}"
finding.condition: "Condition: {name}"
finding.in_family: "In the family: {name}"
finding.procedure: "Operation or procedure: {name}"
item.absent: "{name}: no"
item.worry: "Your worry: “{words}”"
item.unread: "In your words: “{words}”"
item.stopped: stopped
item.lapsed: not being taken now
item.not_now: not now
item.planned: planned
item.began: began {ago}
item.began_today: began in the last 24 hours
item.severity.mild: mild
item.severity.moderate: moderate
item.severity.severe: severe
item.course.better: getting better
item.course.same: not changing
item.course.comes_and_goes: comes and goes
item.course.worse: getting worse
item.course.worse_fast: quickly getting worse
reading.temperature: Temperature
reading.blood_pressure: Blood pressure
reading.pulse: Pulse
reading.oxygen: Oxygen saturation
reading.glucose: Blood sugar
hint.about: "We are asking about: {names}."
hint.already_told: "You have already told us: {names}."
option.none.more: No others
review.skipped: Not given
review.danger_signs: Danger signs
review.signs: Other signs
spelling: You wrote “{words}”. Did you mean one of these?
spelling.keep: No, keep what I wrote
family_name: Which part is the family name?
family_name.label: Family name
action.choose_family_name: Change the family name
action.change_phone: Change the phone number
error.no_complaint: Tell us what is wrong, or choose from the list.
