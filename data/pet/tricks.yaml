# A trick can be taught from its day on. Each step is [columns right, rows up].
Wave:
  from_day: 1
  lessons: 2
  cry: hello!
  remark: It waves with everything it has.
  face: {eye: "^", mouth: "o"}
  steps: [[0, 0], [1, 0], [0, 0], [1, 0], [0, 0], [1, 0]]
Jump:
  from_day: 6
  lessons: 3
  cry: hup!
  remark: It comes down again, too, which is the hard part.
  face: {eye: ">", mouth: "o"}
  steps: [[0, 0], [0, 1], [0, 2], [0, 2], [0, 1], [0, 0], [0, 1], [0, 0]]
Play Dead:
  from_day: 9
  lessons: 3
  cry: alas!
  remark: It opens one eye to see how you are taking it.
  face: {eye: "x", mouth: "p"}
  steps: [[0, 0], [-1, 0], [1, 0], [0, -1], [0, -2], [0, -2], [0, -2]]
Sing:
  from_day: 13
  lessons: 3
  cry: la la laa
  remark: Several of the notes are right.
  face: {eye: "-", mouth: "O"}
  steps: [[0, 0], [-1, 0], [-2, 0], [-1, 0], [0, 0], [1, 0], [2, 0], [1, 1]]
Moonwalk:
  from_day: 16
  lessons: 4
  cry: smooth
  remark: It appears to be leaving and arriving at once.
  face: {eye: "=", mouth: "-"}
  steps: [[6, 0], [4, 0], [3, 0], [1, 0], [0, 0], [-2, 0], [-3, 0], [-5, 0], [-6, 1]]
Somersault:
  from_day: 20
  lessons: 4
  cry: wheee!
  remark: The judges hold up a nine and a biscuit.
  face: {eye: "@", mouth: "o"}
  steps: [[-6, 0], [-4, 1], [-2, 2], [0, 2], [2, 2], [4, 1], [6, 0], [6, 0]]
Vanish:
  from_day: 26
  lessons: 5
  cry: ta-da!
  remark: You agree that you cannot see it anywhere.
  face: {eye: "*", mouth: "v"}
  steps: [[0, 0], [0, -1], [0, -3], [0, -6], [0, -6], [0, -6], [0, -2], [0, 1]]
