id: baby
order: 330
label: Unwell baby
name: the baby’s illness
concept: unwell_baby
covers:
  - floppy
  - chest_indrawing
  - grunting_or_pauses
  - not_feeding
  - feeding_less
  - dry_nappies
  - abnormal_cry
  - crying_more
  - bulging_soft_spot
  - teething
offered_when: age < 2
least: routine
danger:
  - id: danger
    type: signs
    text: Is any of this happening now, or has it happened since yesterday?
    label: "Unwell baby: danger signs"
    options:
      - id: grunting_or_pauses
      - id: fast_breathing
      - id: abnormal_cry
      - id: bulging_soft_spot
      - id: mottled_skin
      - id: green_vomit
      - id: low_temperature
        when: age < 0.25
      - id: swallowed_battery
        when: age >= 0.5
questions:
  - id: warning
    type: signs
    topic: warning_signs
    text: Has there been any of this as well?
    label: "Unwell baby: other signs"
    options:
      - id: fever
      - id: feeding_less
      - id: dry_nappies
      - id: drowsiness
      - id: cannot_keep_fluids
      - id: forceful_vomiting
      - id: blood_in_stool
      - id: jaundice
      - id: wheezing
  - id: temperature
    type: temperature
    optional: true
    when: complaint != fever # which asks it too
    text: What was the highest temperature in the last 24 hours?
    hint: For example, 38.5 °C or 101.3 °F. Skip this if it was not measured.
    label: Temperature
rules:
  - id: floppy
    when: floppy
    urgency: emergency
    source: ht_fever
    advice: baby
    reason: A child who is floppy or hardly reacts
  - id: chest_indrawing
    when: chest_indrawing
    urgency: emergency
    source: ht_fever
    advice: baby
    reason: A child whose ribs pull in with each breath
  - id: grunting_or_pauses
    when: {any: [grunting_or_pauses, {all: [pauses_in_sleep, age < 2]}]}
    urgency: emergency
    source: ht_fever
    advice: baby
    reason: Grunting with each breath, or long pauses in breathing
  - id: abnormal_cry
    when: abnormal_cry
    urgency: emergency
    source: ht_fever
    advice: baby
    reason: A weak or shrill cry, or hours of crying that nothing calms
  - id: not_feeding
    when: not_feeding
    urgency: emergency
    source: medline_emergencies
    advice: baby
    reason: A child who cannot drink or feed at all
  - id: bulging_soft_spot
    when: bulging_soft_spot
    urgency: emergency
    source: nhs_meningitis
    beyond_source: true
    advice: baby
    reason: The soft spot on the head is bulging
  - id: cold_young_baby
    when: {all: [age < 0.25, {any: [low_temperature, temperature < 36]}]}
    urgency: emergency
    source: ht_fever
    advice: baby
    reason: A temperature below 36 °C in a baby under three months
  - id: young_baby_failing
    when:
      any:
        - all: [age < 0.25, {any: [feeding_less, dry_nappies, blood_in_stool]}]
        - all: [age < 1, {any: [drowsiness, breathlessness]}]
    urgency: emergency
    source: medline_emergencies
    advice: baby
    reason: A young baby who feeds poorly, is dry, sleepy or breathless, or passes blood
  - id: screaming_with_gut_signs
    when:
      all:
        - age < 3
        - any: [crying_more, belly_pain]
        - {any: [blood_in_stool, {all: [pallor, vomiting]}]}
    urgency: emergency
    source: nhs_stomach_ache
    beyond_source: true
    advice: baby
    reason: A small child in pain with blood in the stool, or pale and vomiting
  - id: dried_out_baby
    when:
      all:
        - dry_nappies
        - dehydration_signs
        - any: [vomiting_or_diarrhoea, feeding_less, feverish]
    urgency: emergency
    source: nhs_diarrhoea
    beyond_source: true
    advice: baby
    reason: An ill baby with dry nappies and other signs of drying out
  - id: dry_nappies
    when: dry_nappies
    urgency: urgent
    source: ht_fever
    reason: No wet nappy for 8 hours
  - id: feeding_less
    when: feeding_less
    urgency: urgent
    source: ht_fever
    beyond_source: true
    reason: Drinking or feeding much less than usual
  - id: forceful_vomiting
    when: forceful_vomiting
    urgency: urgent
    source: ht_fever
    beyond_source: true
    reason: Vomit that shoots out with force
  - id: any_problem_in_young_baby
    when: {all: [age < 0.25, {any: [menu = triage, unwell_baby]}]}
    urgency: urgent
    source: ht_fever
    beyond_source: true
    reason: Any illness in a baby under three months
  - id: any_problem_in_baby
    when: {all: [age < 1, menu = triage]}
    urgency: routine
    source: ht_fever
    beyond_source: true
    reason: Illness in a baby under one
watch_for: The baby feeds less, has dry nappies, breathes fast, is floppy or hard to wake, or has a fever or rash.
