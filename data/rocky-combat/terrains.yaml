- name: Anthropic
  icon: city-variant
  aliases: [Anthropic space, Anthropic terrain, populated]
  summary: A place full of people, rated 1° to [[=top-degree]]°.
  text: |
    A place full of people. It starts at 1° to [[=top-degree]]°, by how thick with Humans it is. The crowd
    [[crowd-cover|hides]] units that have not been spotted, [[terrain-attack|hinders]] those that have, and reacts to
    [[attacks-from-a-crowd|gunfire]] and [[melee|melee]]. It can be swayed by Voice or [[subdue|subdued]] by force.
  effects:
    - {grant: [crowd]}

- name: Substrate
  extends: anthropic
  icon: layers-triple
  aliases: [the Substrate]
  summary: Anthropic terrain that starts weak but can strike for real.
  text: |
    A kind of Anthropic terrain. It starts weak, but a terrain roll of [[=substrate-face]] here brings a
    [[substrate-attack|real attack]], and its [[denizen|denizens]] can call up more of their kind with Influence.
  stats: {starting-degree: 1}
  effects:
    - {allow: [substrate-attack, influence]}

- name: Blighted
  icon: weather-dust
  aliases: [Blight]
  rulings: [zero-is-blight]
  summary: Barren ground with no crowd and no degree.
  text: |
    Barren ground: no crowd, no degree, no cover. With the [[void|voids]], it is where most battles among the stars are
    fought, and it is usually the plainest terrain of all. Some Blight is extreme, with hazards that harm or disable
    units. The chapter gives no numbers for those, so the GM sets them.

- name: Earth
  extends: blighted
  icon: earth
  summary: The Blight of Human systems, mostly poor in resources.
  text: |
    Where Humans live, the Blighted places are mostly those with few resources. That is all the chapter says under this
    heading; it adds no rules.

- name: Guarded
  icon: boom-gate
  aliases: [bollard]
  rulings: [guarded-ground]
  summary: An obstacle that can be opened to reach new ground.
  text: |
    Anything from an unspoilt nature reserve to a gun battery, and often Anthropic as well. It stands on the battlefield
    as an obstacle. Opening it, by force if need be, gives a way into new terrain. The chapter has no roll for that.
  effects:
    - {forbid: [entering], basis: house, ruling: guarded-ground}
