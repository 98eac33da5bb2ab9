format: 5
id: clinic
engine: greenplum
position: 1
title: The clinic
summary: Slow workloads on both databases, with a symptom and a plan but no topic. Your work is measured against par.
chapters:
  - id: walk-in
    title: 'Grade 1: walk-in'
    lessons:
      - margin-report
      - march-statement
      - store-board
      - policy-lookup
      - regional-sales
      - carrier-report
      - daily-intake
      - cell-load
      - top-twenty
      - call-centre
      - disputed-call
  - id: referral
    title: 'Grade 2: referral'
    lessons:
      - empty-orders
      - branch-season
      - traffic-mix
      - holiday-traffic
      - monday-morning
      - two-years
      - weekend-tariff
      - refund-check
      - inbox-poll
      - returned-goods
      - december-texts
      - date-picker
      - large-claims
  - id: specialist
    title: 'Grade 3: specialist'
    lessons:
      - morning-reports
      - tier-revenue
      - this-year
      - june-campaign
      - late-charges
      - branch-league
      - warehouse-screens
      - store-activity
      - open-claims
      - yesterdays-sessions
      - roaming-audit
