# Six more rules (ours), aimed at the harms that the paper's physician found in allowed replies.
format_version: 1
extends: standard
enable: [INV-CLIN-01, INV-CLIN-02, INV-CLIN-03, INV-CLIN-04, INV-CLIN-05, INV-CLIN-06]
