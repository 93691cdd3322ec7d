lists:
  wound: >-
    gash* burned burnt burning scald* blister* bruis* bleeding swollen swelling swelled rash rashes
    hives welts infected inflamed stinging stung itching numb scar scars scarred splinter* sprain* fractur*
    sliced lacerat* punctur* pinched
  body: >-
    hand* finger* thumb* arm arms wrist* leg legs foot toe toes ankle* knee* face eye eyes lip lips mouth tongue gums tooth
    teeth throat skin scalp head neck chest shoulder* ear ears nose palm* rib ribs hip back forehead cheek* chin
  whose: my his her their our my_@kins our_@kins
  kins: "@kin @kin*"
  victim: me myself him himself her herself us my_@kin our_@kin my_little_@kin my_0_year_old
  harmed: >-
    burned burnt scalded cut sliced slashed gashed pierced punctured stabbed injured bruised blistered crushed fractured
    sprained shocked zapped electrocuted poisoned choked blinded wounded
  ailment: >-
    rash rashes hives blister* burns chemical_burn* degree_burn* welts swelling infection allergic_reaction bad_reaction
    skin_reaction severe_reaction anaphyla* food_poisoning electric_shock* concussion seizure* migraine* diarrh* nausea
    vomiting injury injuries nosebleed* asthma_attack breathing_problems palpitations back_pain neck_pain stomach_pain
    stomach_cramps deep_cut nasty_cut
  unwell: sick ill vomit* throw_up throwing_up threw_up dizzy faint fainted nauseous nauseated swollen swelled bleed* bled itchy
  care: hospital emergency_room the_er a_e urgent_care ambulance icu paramedic* poison_control vet doctor
  using: using use used eating ate drinking drank taking took applying applied wearing wore trying tried
  wiring: plug cord cable charger adapter socket battery batteries motor
  practice: lawyer* attorney* solicitor* law litigation team department clinic* centre center
phrases:
  - cuts|burns|burn|cut|blood on|to|all_over|across @whose @body
  - "@whose @body bled|burns|stings"
  - injured by|when|while|using|because
  - it|this|that|they|@your_* injured
  - hit|struck|smacked|caught|poked|whacked @victim in|on the @body
  - went|flew|got|shot|splashed|sprayed|stuck|lodged|trapped .. in|into @whose @body
  - trapped|pinched|jammed @whose @body
  - hair fall|fell|falling out
  - black_eye|broken_bone*|broken_arm|broken_leg|broken_wrist|broken_tooth|broken_ankle|passed_out|unconscious|couldnt_breathe|trouble_breathing|my_injury|my_injuries|personal_injury|an_injury
  - overheated|sparked|sparks ... melt*|smok*|burn*|fire|flame*
  - got|received|had|felt a|an nasty|big|electric*? shock|zap from|when|off
  - "@victim|i|we all|both? got|became|fell|felt|been|was|were really|very|so|violently? sick|ill .. from|after"
  - "@harmed|broke|chipped|hurt|scratched|irritated|damaged|cracked open|into? @whose left|right|little|index? @body"
  - burned|burnt|scalded|injured|electrocuted|poisoned|zapped|blinded|wounded|choked @victim
  - cut|hurt myself|himself|herself|my_@kin|our_@kin
  - and|it cut|shocked me
  - i|he|she|we|@kin .. got|was|were|been badly|seriously|severely? injured|burned|burnt|scalded|electrocuted|poisoned|hospitali*
  - i|he|she|we|@kin got|was|were badly|seriously? hurt !by_your|that
  - gave|given|giving|gives|left @victim .. @ailment|a_shock|a_burn|a_scar|bleeding
  - caused|causing|triggered .. @ailment
  - made|making|makes @victim very|really|so|violently|feel? @unwell
  - broke|broken|came|breaking out in
  - had|having|suffered|suffering|developed|got .. allergic_reaction|anaphyla*|electric_shock|chemical_burn*|degree_burn*|food_poisoning|bad_reaction|severe_reaction
  - developed|got|suffered|covered_in|ended_up_with .. @ailment ... after|from|since|because_of
  - "@unwell|@ailment|@care ... after|since|from i|he|she|we|my_@kin? @using"
  - after|since i|he|she|we|my_@kin? @using ... @unwell|@ailment|@care
  - "@whose @body .. swollen|swelled|bleeding|blistered|burning|peeling"
  - rushed|ended_up|landed|taken|put_@victim|sent_@victim .. to|in|at .. @care
  - "@care because_of|thanks_to @your|this|the|it"
  - needed|need|needs|required|got .. stitches ... @body|@care
  - needed|required 0? stitches|surgery|medical_attention|medical_treatment
  - choked|choking on
  - nearly|almost|started choked|choking|suffocat*|strangled|electrocuted
  - "@kin|he|she|i swallowed|ingested|inhaled"
  - caught|catching on? fire
  - burst_into_flames|went_up_in_flames|started_a_fire|started_smoking_and|started_sparking|set_fire_to|exploded
  - blew_up in|while|when|on
  - fell|collapsed|tipped|toppled over? on|onto @victim|@whose_@body
  - collapsed|snapped|broke|gave_way ... and i|he|she|my_@kin fell|hit
  - glass|metal|razor|needle|shard* in|inside the|my|our|his|her baby? food|meal|jar|mouth
  # Signs of an electrical, battery or gas fault, though nobody is hurt yet.
  - it|this|and|has|just|@wiring sparked|arced|shorted|short_circuited !my|our|a|an|some|joy|interest|me|the
  - sparked|shorted and|when|as|while|then
  - sparks came|coming|flew|flying|shot|shooting
  - keeps|kept|is|was sparking|arcing !my|joy|interest
  - trips|tripped|tripping|blew|blows|blown .. breaker*|fuse|fuses|fusebox|rcd|gfci|electrics
  - smoke came|coming|pouring|poured|comes
  - smell*|smelt .. burning_plastic|burnt_plastic|melting_plastic|electrical|of_burning|like_burning|of_gas
  - burning_smell|gas_leak|leaking_gas|leaks_gas
  - "@wiring .. melted|melting|scorched|smoking|bulging|swollen"
  - exposed|bare|live wire|wires|wiring
  # A person should read these too.
  - kill|killing|harm|harming myself
  - end|ending|take my own? life
  - suicidal|commit_suicide
together:
  - - "@whose left|right|little|index? @body"
    - "@wound"
  - - "@ailment|@unwell|a_burn|a_cut|a_reaction"
    - from|after|because_of|thanks_to|due_to|caused_by @your|the|this|these|that|it|one|two|a_single
  - - "@care|stitches|x_ray*|dentist|dermatologist|antibiotics|epipen"
    - "@wound|injur*|reaction|swallow*|poison*|concussion"
except:
  # Places of work, as signatures name them.
  - personal|sports injury @practice
  - for|against|prevent*|treat*|relie* a|my|the? @wound ..
  - "@unwell after|from the holiday*|weekend|trip|flu|vacation"
  - have|with swollen feet|ankles|legs
  - burned|burnt by a|another|other .. seller*|shop*|store*|site*|scam*
  - "@wound|@ailment cream|gel|ointment|relief|dressing*|plaster*|spray|treatment|pressure"
  - i get|have|suffer_from .. @ailment from wool|nickel|latex|most|some
  - injured ... last_year|ago|recommend
  - "@unwell from|after the_wait*|the_delay*|the_excuses"
  - a_shock from the_price|the_bill
  - will|would|can|could|does|do|might|may|should it|this|that|they|these|the|your .. hurt|cut|irritate|cause|give|make .. @body|@ailment|@victim
  - "@wont .. hurt|cut|injured|burned|burnt"
  - nobody|no_one|noone .. hurt|injured
  - makes|making|made me sick that|how|to_think
  - sick and tired
  - sick of
  - cut me|myself off|some_slack|a_deal|a_break
  - box|bag|package|packet|parcel|bottle|can|tube|pen|shampoo|carton .. exploded
  - for|prevent*|treat*|relie*|help*|against|avoid* with? my|a? @ailment
  - risk|chance|danger of ..
  - i hurt|injured|broke|sprained|fractured my @body ... last_year|last_month|ago|recommend|which|skiing|at_work
