id: fatigue
order: 110
label: Tiredness
name: the tiredness or unwell feeling
concept: fatigue
covers:
  [malaise, general_weakness, weight_loss, poor_appetite, night_sweats, pallor, easy_bruising, snoring, brain_fog,
   weight_gain, losing_weight, increased_appetite, flushing, sweating, food_cravings, overeating, cannot_lose_weight,
   feeling_hot, heat_intolerance, cold_intolerance, cannot_work, reduced_mobility, housebound, yawning, poor_thinking,
   trouble_with_daily_life, seems_very_ill, bedridden, weight_problem, eating_problem, pauses_in_sleep]
least: self_care
danger:
  - id: danger
    type: signs
    text: Is any of this happening now, or has it happened since yesterday?
    label: "Tiredness: danger signs"
    options:
      - id: chest_pressure
      - id: breathless_at_rest
        label: Struggling for breath even when sitting still
      - id: too_faint_to_stand
      - id: black_stool
      - id: fruity_breath
      - id: suicidal_thoughts
        when: age >= 10
questions:
  - id: warning
    type: signs
    topic: warning_signs
    text: Has there been any of this as well?
    label: "Tiredness: other signs"
    options:
      - id: breathlessness
      - id: long_fever
      - id: pallor
      - id: jaundice
      - id: easy_bruising
      - id: thirst
      - id: weight_loss
      - id: night_sweats
  - id: pattern
    type: choice
    allow_unknown: true
    when: full_history
    text: When is the tiredness worst?
    label: Tiredness is worst
    options:
      - id: morning
        label: On waking
      - id: evening
        label: Late in the day
      - id: effort
        label: After effort
      - id: always
        label: All day
  - id: rest
    type: choice
    allow_unknown: true
    when: full_history
    text: Does rest help?
    label: Rest helps
    options:
      - id: "yes"
        label: "Yes"
      - id: a_little
        label: A little
      - id: "no"
        label: "No"
rules:
  - id: tiredness_to_examine
    when:
      all:
        - complaint = fatigue
        - any:
            - pauses_in_sleep
            - unless:
                all: [age < 65, {any: [fatigue.onset < 8, {all: [fatigue.onset < 22, fatigue.severity = mild]}]}]
    urgency: routine
    source: nice_cancer
    beyond_source: true
    reason: Tiredness or a general change that a clinician should look at
watch_for: There is shortness of breath, chest pain, fainting, black stool, great thirst or thoughts of suicide.
self_care: Keep regular hours of sleep, eat regular meals, drink water and go easy on alcohol and coffee.
