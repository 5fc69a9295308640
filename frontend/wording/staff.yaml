# The staff console, and the note that it builds.
staff.console: Clinic console
staff.sign_in: Sign in
staff.sign_out: Sign out
staff.name: Name
staff.password: Password
staff.model_resting: The model {model} keeps failing ({reason}) and is skipped until {time}. Surveys go on without it.
staff.urgency: Urgency
staff.patient: Patient
staff.complaint: Complaint
staff.received: Received
staff.delivery: Medical record
staff.no_name: No name given
staff.unfinished: Unfinished
staff.alert_corrected: Alert taken back
staff.previous: Previous page
staff.next: Next page
staff.skip: Skip to the content
staff.language: Language
staff.forgotten: Forgotten your password? An admin can give you a link to choose a new one.
staff.search: Search
staff.search_by: Name, birth date, phone, CPF or order number
staff.clear_search: Clear the search
staff.any_urgency: Any urgency
staff.waiting: Waiting
staff.clinician: Clinician
staff.unacknowledged: Not acknowledged
staff.nobody_waits: Nobody is waiting.
staff.no_match: No case matches.
staff.copy: Copy
staff.copied: Copied
staff.print: Print
staff.referral: Referral
staff.onward: Referral and record
staff.menu: Menu

setup.title: Create the first account
setup.password: Password, at least {shortest} characters
setup.create: Create account

delivery.none: 'Not sent: not confirmed'
delivery.no_ehr: 'Waiting: no EHR connected'
delivery.waiting: Sending
delivery.retrying: Not delivered; trying again
delivery.delivered: Delivered
delivery.refused: Refused by the EHR
delivery.held: Held until staff check who this is

case.alert: Critical alert
case.corrected: The patient took this back at {time}.
case.location: Where
case.denied: Denied
case.unknown: Does not know
case.remarks: Text that was not understood
case.unticked: "Not ticked: {names}"
case.answers: Every answer
case.download: Download FHIR
case.send_again: Send again
case.born: Born
case.age: Age
case.sex: Sex
case.carer: Answered by
case.phone: Phone
case.email: E-mail
case.weight: Weight
case.height: Height
case.temperature: {en: Temperature, context: case.temperature}
case.model: AI model
case.title: Case
case.acknowledge: Acknowledge
case.acknowledged: Acknowledged by {name}, {time}.
case.not_given: Not given
case.verified: Identity verified
case.unverified: Identity not verified
case.note: Note to copy or print
case.confirmed: Confirmed by a clinician
case.changed_from: 'Set by a clinician. The survey said: {urgency}'
case.conversation: Open the conversation
case.attention: Needs a look
case.conflicts: The EHR says otherwise
case.unrecorded: Mentioned, but not in the record
case.uncertain: The patient is unsure
case.other_people: About someone else
case.danger_signs: Danger signs
case.present: Reported
case.none_reported: None reported
case.history: History
case.cpf: CPF
case.take: Take this case
case.held_by: '{name} has this case.'
case.release: Put back in the queue
case.reason: Reason (needed for a change)
case.decide: Save urgency
case.close: Close case
case.closed: Closed {time}
case.reopen: Open again
case.matches: This may be a patient whom the clinic already knows.
case.see_matches: See likely matches
case.let_go: Link or release
case.see_denied: Show all {n}

sex.female: Female
sex.male: Male
sex.other: Other, or not said

section.allergies: Allergies
section.medications: {en: Medicines, context: section.medications}
section.conditions: {en: Conditions, context: section.conditions}
section.procedures: Procedures
section.familyHistory: {en: Family history, context: section.familyHistory}
section.symptoms: Symptoms

empty.none: None known
empty.unknown: The patient does not know
empty.declined: The patient chose not to say
empty.erased: Erased
empty.not_asked: Not asked

mark.absent: denied
mark.uncertain: uncertain
mark.past: past
mark.model: noted by AI
mark.asked_by_model: asked by AI

relative.mother: mother
relative.father: father
relative.sibling: sibling
relative.child: child
relative.grandparent: grandparent
relative.relative: another relative
relative.partner: {en: partner, context: relative.partner}
relative.other: someone else

# The English must stay as fhir_bridge writes it. The first that fits is used.
conflict.status: the patient says {told}, and the EHR lists {item} as {listed}
conflict.dose: 'the EHR has another dose: {item}'
conflict.details: the EHR has another {details}
conflict.adds: 'the EHR lists it, and the patient adds: {item}'
conflict.lists: the EHR lists {item}
conflict.says: 'the EHR says: {item}'
conflict.unread: the EHR's own list could not be read, and may say otherwise
conflict.edited: someone edited our record in the EHR, so it was left as it is
conflict.left: someone edited it, so it is still there
conflict.corrected: a clinician corrected this on another visit, so that correction stands
conflict.later: a later visit says otherwise, so the record was left as it is
ehr_word.present: current
ehr_word.past: {en: past, context: ehr_word.past}
ehr_word.absent: ruled out
ehr_word.uncertain: {en: uncertain, context: ehr_word.uncertain}
ehr_word.patient: patient
ehr_word.born: birth date
ehr_word.sex: sex
ehr_word.contact: phone or e-mail
note.title: Pre-triage note
note.origin: Reported by the patient or a carer, without an examination. Built from the recorded facts, not written by a model.
note.unfinished: The survey was not finished, and the patient has not confirmed these answers.
note.since: since {since}

habit.smoking: Smoking
habit.cigarettes: Cigarettes a day
habit.alcohol: Alcohol
habit.activity: Exercise
habit.diet: Diet
habit.sleep: Sleep

smoking.never: {en: Never, context: smoking.never}
smoking.former: In the past
smoking.current: Smokes now

nav.care: Care
nav.reports: Reports
nav.admin: Admin
nav.worklist: Worklist
nav.hand-overs: Hand-overs
nav.appointments: Appointments
nav.follow-ups: Follow-ups
nav.dashboard: Dashboard
nav.satisfaction: Satisfaction
nav.accounts: Accounts
nav.settings: Mode and tokens
nav.hours: Opening hours
nav.faq: Questions and answers

view.open: Open
view.mine: Mine
view.alerts: Alerts
view.handed_off: Waiting for a person
view.undelivered: Not delivered
view.closed: Closed
view.all: All

live.sound: Turn on alert sound
live.signed_out: You are signed out. This screen is not showing alerts.
live.offline: No connection. This screen is not showing new alerts. Trying again…
live.no_script: JavaScript is off, so new alerts appear only when you reload the page.
live.all_alerts: See all open alerts ({n})
live.ending: This session is about to end ({time}).
live.stay: I am still here

wrong.sign_in: The e-mail address or the password is wrong.
wrong.throttled: Too many wrong passwords. Wait 15 minutes, or ask an admin to reset yours.
wrong.name: Write a name.
wrong.email: {en: "Write an e-mail address like name@example.com.", context: wrong.email}
wrong.password: Use a password of at least {shortest} characters.
wrong.taken: An account with this e-mail address already exists.
wrong.current: That is not your current password.
wrong.own: Another admin must make this change to your account.
wrong.program: Name the program, in up to 80 characters.
wrong.no_model: Agent mode needs a model. Set SURVEY_AGENT_MODEL and start the service again.
wrong.moved: 'Nothing was changed: this case is not yours, or someone else got there first.'
wrong.alert: Acknowledge the alert first.
wrong.grown: The patient has added to this alert. Read it, then acknowledge it again.
wrong.undecided: Confirm or change the urgency before you close the case.
wrong.urgency: Choose an urgency.
wrong.reason: Say why you are changing the urgency, in up to {longest} characters.
wrong.gone_on: 'Not sent: the patient has gone on, and would not see it.'
wrong.message: Write a message of up to {longest} characters.

role.clinician: {en: Clinician, context: role.clinician}
role.admin: {en: Admin, context: role.admin}

accounts.own: Your account
accounts.choose: Choose a new password
accounts.current: Current password
accounts.save: Save password
accounts.changed: Your password was changed, and you were signed out everywhere else.
accounts.add: Add a colleague
accounts.role: Role
accounts.link: Give this link to {name}, to choose a password. It works once, for 24 hours, and will not be shown again.
accounts.disabled: Disabled
accounts.invited: No password yet
accounts.disable: Disable
accounts.enable: Enable
accounts.reset: Reset password
accounts.make_admin: Make admin
accounts.make_clinician: Make clinician

mode.title: Mode
mode.protocol: Protocol
mode.agent: Agent
mode.protocol_means: The protocol asks every question. Nothing is sent to a model.
mode.agent_means: A model leads the complaint and the history for patients who agree to it. Danger signs and urgency rules stay with the protocol.
mode.to_protocol: Switch to protocol mode
mode.to_agent: Switch to agent mode

webhook.on: Alerts also go to the clinic’s webhook, every {minutes} min until someone acknowledges them.
webhook.off: Alerts appear only in this console. Set SURVEY_AGENT_WEBHOOK_URL to reach staff who are away from it.
webhook.backup: If nobody responds, they go to the backup address too.
webhook.no_backup: No backup address is set.

tokens.title: Service tokens
tokens.means: A token lets one of the clinic’s programs read every survey, profile and delivery state.
tokens.once: Copy this token now. It will not be shown again.
tokens.program: Name of the program
tokens.issue: Issue token
tokens.revoke: Revoke
tokens.used: Last used {time}
tokens.unused: Never used

change.since: Changed since {time}
change.nothing: No change reported since {time}
change.new: new
change.gone: no longer mentioned
change.different: changed
change.before: Before

did.taken: '{name} took the case.'
did.released: '{name} put it back in the queue.'
did.acknowledged: '{name} acknowledged the alert.'
did.confirmed: '{name} confirmed the urgency: {urgency}.'
did.changed: '{name} changed the urgency to {urgency}.'
did.closed: '{name} closed the case.'
did.reopened: '{name} opened the case again.'
did.came_back: News from the patient opened the case again.
did.replied: '{name} wrote to the patient.'
did.handed_back: '{name} handed the patient back to the survey.'

dashboard.period: Period
dashboard.days: '{n} days'
dashboard.export: Export CSV
dashboard.satisfaction: What patients think
dashboard.started: {en: Started, context: dashboard.started}
dashboard.under_way: 'Under way: {n}'
dashboard.completion: Completion
dashboard.median: Median time
dashboard.median_of: Start to confirmation
dashboard.without_person: Resolved without a person
dashboard.changed: Urgency changed
dashboard.of: '{part} of {whole}'
dashboard.by_day: Surveys by day
dashboard.day: Day
dashboard.as_table: Show as a table
dashboard.endings: How surveys ended
dashboard.drop_off: Where patients left
dashboard.urgencies: Urgency given by the survey
dashboard.decisions: What clinicians made of it
dashboard.nothing: Nothing in this period.
dashboard.by_mode: Tokens and cost by mode
dashboard.turns: Model turns
dashboard.fallbacks: Fallbacks
dashboard.tokens: Tokens
dashboard.cost: Cost
dashboard.cost_each: Per survey
dashboard.unpriced: 'Turns left out of the cost, because their model’s price is unknown: {n}.'
dashboard.fallback_causes: Why a model gave way
dashboard.written: In their own words

ending.finished: Finished
ending.emergency: Stopped by an emergency
ending.handed_off: With a person
ending.left: Left unfinished
ending.declined: Consent refused
ending.under_way: Under way

decision.confirmed: Confirmed
decision.raised: Raised
decision.lowered: Lowered

topic.consent: Consent
topic.menu: Menu
topic.review: Review
topic.follow_up: A model’s question
topic.confirm_mentions: Confirming what was typed
topic.confirm_value: Confirming a value

demo.reason: Spoke to the patient by phone.
referral.local: Requested here
referral.waiting: Referral being sent
referral.slow: Referral not accepted yet
referral.held: Referral held
referral.refused: Referral refused
referral.accepted: Referral accepted
hand_over.why: {en: Why, context: hand_over.why}
hand_over.asked: Asked for a person
hand_over.misunderstood: Several answers in a row were not understood
hand_over.stuck: The survey could not go on
hand_over.no_slot: No appointment could be booked in time
hand_over.new_symptom: Reported something new after finishing
hand_over.stopped_at: Last question
hand_over.everyone: 'More are waiting: see them all'
hand_over.conversation: Conversation
hand_over.summary: So far
hand_over.silent: Nobody has written yet.
hand_over.over: The patient is not waiting for a person now.
hand_over.message: Your message
hand_over.as_written: It appears on the patient’s page with your name. It is not translated.
hand_over.send: Send
hand_over.hand_back: Hand back to the survey
