# Times are minutes of pet time; chances are per cent, rolled once an hour.
hatchling: {hunger: 3, happiness: 3, discipline: 0, energy: 100, health: 75, weight: 10, money: 150}

# How long each meter takes to fall by one, awake.
baby: {hunger: 90, happiness: 120}
child: {hunger: 180, happiness: 210}
teen: {hunger: 180, happiness: 200}
adult: {hunger: 180, happiness: 270}
child_at: 360
teen_at: 2880
adult_at: 6480

sleep_slows: 4     # asleep, meters fall this many times more slowly
night: 720         # the most sleep that darkness gives; each minute out of it earns one back
bedtime: 22        # o'clock, for a new pet on the `always` clock
wakes_at: 7
stays_up: 30       # past its bedtime, after food, a game or the light
tires_every: 10    # 1 energy lost awake
rests_every: 5     # 1 energy gained asleep
sleepy_at: 20
needy_at: 1        # hunger or happiness at which it calls
satisfied_at: 4    # hunger or happiness that counts as staying full or happy

meal: {hunger: 1, happiness: 0, weight: 1}
snack: {hunger: 1, happiness: 1, weight: 2}

whim_chance: 15    # of a call for nothing
whim_lasts: 120
review_every: 180  # how it is being kept moves the care level
praise_every: 180  # a game, or bedtime, raises the care level no more often than this

filthy_at: 4       # droppings
sick_chance: 20    # while starving, miserable or among filth
weakens_every: 60  # 1 health lost while starving or sick
mistake_fades_every: 360
mistakes_allowed: 96  # each one beyond adds 1 per cent to the chance of dying
grace: 2880        # neglect never kills this soon after it was last full, happy, well and clean

rounds: 5
prize: 10
cheering_points: 2
game_weight: 1

feeder_meals: 18   # it serves one whenever hunger falls to aids_step_in_at
tray_holds: 18
aids_step_in_at: 2 # the same for happiness with two toys; one toy waits for a point less

cuddle_every: 180  # a stroke or a trick raises happiness no more often than this
lesson_every: 360
floats_for: 480
visitor_chance: 40 # of an old friend, on a day when no stranger is due
birthday_stars: 3

playing_speed: 36
pauses_after: 20   # minutes on the wall clock, without a key
pauses_in_need_after: 30  # seconds, once it is hungry, bored, sick or nearly filthy
