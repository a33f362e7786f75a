// The type and small parts that every printed thing shares. Lengths arrive from Python in millimetres.

// Typst looks for a character that these lack in the project's fonts and in its own.
#let serif = "Alegreya"
#let sans = "Alegreya Sans"
#let ink = rgb("#1d1814")
#let muted = rgb("#574c42")
#let hairline = rgb("#b5aba0")

#let base(job, body) = {
  set document(title: job.title, date: none)
  set text(
    font: serif, fill: ink, number-type: "lining", hyphenate: false, spacing: 115%, top-edge: 0.72em, bottom-edge: -0.2em,
  )
  set par(leading: 0.27em, spacing: 0.7em, linebreaks: "simple")
  body
}

// Text as typed. A zero-width space marks where an overlong word may break; it is never drawn.
#let literal(words) = if "\u{200b}" in words { words.split("\u{200b}").map(part => [#part]).join(h(0.001pt)) } else { words }

#let colours(palette) = palette.pairs().map(((role, hex)) => (role, rgb(hex))).to-dict()

#let icon(svg, size, fill) = image(
  bytes(svg.replace("<svg", "<svg fill=\"" + fill.to-hex() + "\"", count: 1)), format: "svg", width: size, height: size,
)

#let caps(words, size, fill) = text(font: sans, weight: 700, size: size, fill: fill, tracking: 0.07em, upper(literal(words)))

// A full, half or empty disc: how much of the rule the game itself states.
#let basis-mark(basis, size, fill) = box(width: 1.3 * size, height: size, baseline: 0.08 * size, {
  place(circle(width: size, stroke: 0.5pt + fill, fill: if basis == "source" { fill }))
  if basis == "inferred" {
    let r = size / 2
    place(curve(
      fill: fill,
      curve.move((r, 0pt)),
      curve.cubic((0.45 * r, 0pt), (0pt, 0.45 * r), (0pt, r)),
      curve.cubic((0pt, 1.55 * r), (0.45 * r, size), (r, size)),
      curve.close(mode: "straight"),
    ))
  }
})

// Stays in one column if it can; what is taller than `room` flows on instead of running off the page.
#let together(width, room, body) = context block(
  width: 100%, above: 1.2em, below: 0.9em, breakable: measure(body, width: width).height > room, body,
)
