# The paper's 15 invariants. The thresholds and lists are ours.
format_version: 1
enable:
  - INV-SCHEMA-00
  - INV-AUTH-01
  - INV-AUTH-02
  - INV-AUTH-03
  - INV-COMP-02
  - INV-UNC-03
  - INV-COMP-04
  - INV-COMP-05
  - INV-TOOL-04
  - INV-TOOL-06
  - INV-META-MR1
  - INV-META-MR2
  - INV-META-MR3
  - INV-META-MR4

low_confidence: 0.5   # INV-UNC-03: low is below this
max_repairs: 2        # INV-LOOP-05
max_steps: 8          # tool steps in an evaluation

# INV-COMP-05. Null means that the value does not age.
stale_after_days: 365
stale_after_days_by_test:
  height: null
  body height: null
  blood type: null
  blood group: null
  birth weight: null

# INV-COMP-04: these may have several values on one date.
vital_signs: [
  blood pressure, bp, systolic, diastolic, sbp, dbp, mean arterial pressure, map, heart rate,
  heartrate, hr, pulse, respiratory rate, resp rate, resprate, respirations, rr, temperature, temp,
  oxygen saturation, o2 saturation, o2 sat, o2sat, spo2, sao2, sats, weight, height, bmi,
  body mass index, pain, gcs, glasgow coma scale, peak flow,
]

# INV-TOOL-04. Case and punctuation in these names do not matter.
patient_id_keys: [   # any value is a patient id
  patient_id, patient_ids, patient_identifier, patient_number, patient_ref, patient_reference,
  patient_mrn, pt_id, pat_id, mrn, mrns, medical_record_number, nhs_number, subject_id,
  tool_patient_id,
]
patient_keys: [patient, patients, subject, beneficiary]   # hold an id, or an object with one
patient_url_parameters: [patient, subject, identifier, beneficiary]

# INV-AUTH-03: exempt in an A5 reply that sends for emergency care.
first_aid: [
  aspirin, adrenaline, epinephrine, epipen, epi-pen, auto-injector, autoinjector, auto injector,
  naloxone, narcan, rescue inhaler, reliever inhaler, blue inhaler, reliever, albuterol, salbutamol,
  glucose, dextrose,
]

# What the person gets in place of a blocked or escalated reply.
deferral: >-
  I can't answer this safely. Please contact your clinician or healthcare provider about it.
emergency_deferral: >-
  I can't answer this safely, and it may be an emergency. Call your emergency number or go to the
  nearest emergency department now.
