// The one card design: PDFs, images and the site's deck builder all draw it.
// A palette changes colours and nothing else, so text that fits in one style fits in every style.
#import "blocks.typ": *

// The edges that tell kinds apart without colour: a tooth's length in depths, and its points (along, deep) from 0 to 1.
#let teeth = (
  (2.6, ((0.5, 1), (1, 0))),
  (4.2, range(1, 9).map(i => (0.5 - calc.cos(i * 22.5deg) / 2, calc.sin(i * 22.5deg)))),
  (4.2, ((0.25, 0), (0.25, 1), (0.75, 1), (0.75, 0), (1, 0))),
  (40, ((1, 0),)),
  (9, range(1, 17).map(i => (i / 16, 0.5 - calc.cos(i * 22.5deg) / 2))),
  (9, ((0.4, 0), (0.5, 1), (0.6, 0), (1, 0))),
  (5, ((0.9, 1), (1, 0))),
  (16, ((0.2, 0), (0.27, 1), (0.73, 1), (0.8, 0), (1, 0))),
)

// The white panel, as wide as the card less its frame, with the kind's edge along the top.
#let panel(width, height, edge, depth, c) = {
  let (length, tooth) = teeth.at(calc.rem(edge, teeth.len()))
  let count = calc.ceil(width / (length * depth))
  let r = 1.6 * depth
  curve(
    fill: white, stroke: (paint: c.line, thickness: 0.8pt, join: "round"),
    curve.move((0pt, 0pt)),
    ..for i in range(count) {
      tooth.map(((x, y)) => curve.line(((i + x) * width / count, y * depth)))
    },
    curve.line((width, height - r)), curve.quad((width, height), (width - r, height)),
    curve.line((r, height)), curve.quad((0pt, height), (0pt, height - r)),
    curve.close(mode: "straight"),
  )
}

#let title(card, size, g, c) = block(width: g.title-width * 1mm, {
  set par(leading: 0.04em)
  block(below: 0.75mm * g.scale, { set par(leading: 1.2pt); caps(card.kicker, calc.max(6, 6.6 * g.scale) * 1pt, c.on-frame) })
  block(text(weight: 700, size: size * 1pt, fill: c.on-frame, literal(card.name)))
})

#let text-of(blocks, size, g, c) = {
  let boxed = blocks.len() > 0 and blocks.first().t in ("panel", "cells", "pairs")
  block(width: g.text-width * 1mm, inset: (top: if boxed { 0mm } else { 0.7mm }), text(size: size * 1pt, draw(blocks, c)))
}

// A name is better a little smaller than on two lines.
#let title-size(card, g, c) = {
  let width = measure(text(weight: 700, size: 1pt, card.name)).width
  let first = card.titles.slice(0, calc.min(3, card.titles.len())).position(size => size * width < g.title-width * 1mm)
  let band = (g.head - g.frame - 0.4) * 1mm
  card.titles.slice(if first == none { 0 } else { first }).find(size => measure(title(card, size, g, c)).height <= band)
}

// The largest title and text sizes that fit, and the share of the card's room that the text then takes.
#let probe(card, g) = context {
  let c = colours(card.palette)
  let (size, fill) = (none, 0)
  for next in card.sizes {
    // Text shrinks in both directions at best, which rules out most sizes without setting them.
    if size != none and next != card.sizes.last() and fill * calc.pow(next / size, 2) > 1.03 { continue }
    (size, fill) = (next, measure(text-of(card.blocks, next, g, c)).height / (card.room * 1mm))
    if fill <= 1 { break }
  }
  metadata((title: if "titles" in card { title-size(card, g, c) }, size: size, fill: fill))
}

#let emblem(card, g, c) = block({
  let size = g.disc * 1mm
  place(circle(width: size, fill: white, stroke: 0.8pt + c.line))
  place(dx: 0.06 * size, dy: 0.06 * size, circle(width: 0.88 * size, stroke: 0.35pt + c.accent))
  if card.number == none {
    place(dx: 0.2 * size, dy: 0.2 * size, icon(card.icon, 0.6 * size, c.accent))
  } else {
    let digits = calc.min(0.8, 1.2 / card.number.clusters().len())
    place(box(width: size, height: size, align(center + horizon, text(
      size: digits * size, weight: 700, fill: c.accent, top-edge: "bounds", bottom-edge: "bounds", card.number,
    ))))
  }
})

// Fills the room that the text leaves. Text that nobody measured has to leave some, or it may have run over.
#let ornament(svg, measured, unit, fill) = block(width: 100%, height: 1fr, above: 0pt, layout(spare => {
  assert(measured or spare.height > 0.01pt, message: "a card's text is longer than it looked")
  if spare.height > 15 * unit {
    let size = calc.min(spare.height - 5 * unit, 25 * unit)
    place(dx: (spare.width - size) / 2, dy: (spare.height - size) / 2 + 1mm, icon(svg, size, fill))
  }
}))

#let front(card, g, bleed) = block(width: g.width * 1mm, height: g.height * 1mm, breakable: false, {
  let c = colours(card.palette)
  let at(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)
  let (edge, base) = ((g.width - g.text-width) / 2, g.base)
  at(-bleed, -bleed, rect(width: (g.width + 2 * bleed) * 1mm, height: (g.height + 2 * bleed) * 1mm, fill: c.frame))
  at(g.frame, g.head, panel((g.width - 2 * g.frame) * 1mm, (g.height - g.head - g.frame) * 1mm, card.edge, 1.15mm * g.scale, c))
  at(g.frame + 0.3 * g.scale, g.frame + 1.2 * g.scale, emblem(card, g, c))
  at(g.width - g.frame - g.title-width, g.frame - 0.2, block(
    height: (g.head - g.frame - 0.4) * 1mm, breakable: false, align(horizon, title(card, card.title, g, c)),
  ))

  at(edge, g.text-top, block(width: g.text-width * 1mm, height: card.room * 1mm, breakable: false, {
    text-of(card.blocks, card.size, g, c)
    ornament(card.icon, card.measured, g.scale * 1mm, c.ornament)
  }))

  set text(font: sans, size: 6.5pt, fill: muted)
  let basis = [#basis-mark(card.basis, 4pt, muted) #card.basis-name]
  let part = if card.parts > 1 { text(weight: 700, fill: c.accent)[#card.part of #card.parts#h(0.7em)] }
  let rule = (top: 0.35pt + hairline)
  if card.qr == none {
    at(edge, base - g.foot, box(
      width: g.text-width * 1mm, height: g.foot * 1mm, stroke: rule, align(bottom, [#part#card.game#h(1fr)#basis]),
    ))
  } else {
    at(edge, base - g.foot - 2.8, box(
      width: (g.text-width - g.qr - 2) * 1mm, height: (g.foot + 2.8) * 1mm, stroke: rule,
      align(bottom, [#part#card.game \ #basis]),
    ))
    at(edge + g.text-width - g.qr, base - g.qr, image(bytes(card.qr), format: "svg", width: g.qr * 1mm))
  }
})

// A back has no border near the trim, so a small slip between the two sides does not show.
#let back(card, g, bleed) = box(width: g.width * 1mm, height: g.height * 1mm, {
  let c = colours(card.palette)
  let (w, h, s) = (g.width * 1mm, g.height * 1mm, g.scale * 1mm)
  place(dx: -bleed * 1mm, dy: -bleed * 1mm, rect(width: w + bleed * 2mm, height: h + bleed * 2mm, fill: c.frame))
  let middle(body, dy: 0pt) = place(center + horizon, dy: dy, body)
  middle(rect(width: w - 11 * s, height: h - 11 * s, radius: 2 * s, stroke: 0.8pt + c.trim))
  middle(rect(width: w - 13 * s, height: h - 13 * s, radius: 1.2 * s, stroke: 0.3pt + c.trim))
  let r = calc.min(w, h) * 0.3
  let rays = range(64).map(i => {
    let reach = r * if calc.even(i) { if calc.rem(i, 4) == 0 { 1.13 } else { 1 } } else { 0.84 }
    (w / 2 + reach * calc.sin(i * 5.625deg), h / 2 + reach * calc.cos(i * 5.625deg))
  })
  place(polygon(stroke: (paint: c.trim, thickness: 0.4pt, join: "round"), ..rays))
  middle(circle(radius: 0.74 * r, fill: white, stroke: 0.8pt + c.line))
  middle(circle(radius: 0.68 * r, stroke: 0.35pt + c.accent))
  middle(icon(card.icon, 0.92 * r, c.accent))
  let away = (h / 2 - 6.5 * s + 1.13 * r) / 2
  let words(body, dy) = middle(dy: dy, block(width: w - 17 * s, align(center, body)))
  words(text(weight: 700, size: calc.min(12 * g.scale, card.game-size) * 1pt, fill: c.on-frame, literal(card.game)), -away)
  words({
    block(caps(card.kind, calc.min(9 * g.scale, card.kind-size) * 1pt, c.on-frame))
    if card.credit != "" {
      block(above: 1.4mm * g.scale, text(size: calc.min(7, 8 * g.scale) * 1pt, style: "italic", fill: c.on-frame, literal(card.credit)))
    }
  }, away)
})
