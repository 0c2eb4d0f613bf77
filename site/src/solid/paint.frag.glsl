// Lights every piece. One of FLOOR, WALL, THREAD and MARKER is defined.
precision highp float;
precision highp int;

uniform int sides;
uniform vec4 lens;
uniform vec2 eye;
uniform float pixel;
uniform bool lining, painted;
uniform vec3 ground, ink, mud;
uniform float torch; // how far its light reaches, in radii; 0 in daylight

in vec3 seen;
in vec3 normal;
in vec3 detail;
in vec4 colour;
flat in uint bits;
out vec4 shade;

const vec3 sun = normalize(vec3(-.42, .56, .72));

float toSegment(vec2 p, vec2 a, vec2 b) {
  return distance(p, mix(a, b, clamp(dot(p - a, b - a) / dot(b - a, b - a), 0., 1.)));
}

float within(float away, float radius) { return 1. - smoothstep(-pixel, pixel, away - radius); }

// A number from 0 to 1 for a whole-numbered place on this piece.
float luck(vec2 place) { return fract(sin(dot(vec3(place, round(detail.z)), vec3(12.9, 78.2, 37.7))) * 437.5); }

// Returns the brightness of stones laid in courses, each a unit square, with joints of some width between them.
float masonry(vec2 p, vec2 joint) {
  p.x += .5 * floor(p.y);
  vec2 toJoint = .5 - abs(fract(p) - .5), blur = fwidth(p.yy);
  vec2 onStone = smoothstep(joint - blur, joint + blur, toJoint);
  float stone = .92 + .14 * luck(floor(p)) - .09 * step(.9, luck(floor(p * 7.)));
  return mix(.66, stone, onStone.x * onStone.y);
}

// Returns the floor's colour, and how much light the walls and the thread let reach it.
vec4 floorAt(vec2 p) {
  vec3 base = colour.rgb;
  // Turning one way by a side at a time spares a sine and cosine for each.
  vec2 turn = sides == 4 ? vec2(0, 1) : vec2(.5, .8660254), way = vec2(1, 0), first = vec2(0), last = vec2(0);
  float halfSide = sides == 4 ? .5 : .288675, wall = 1., joint = 1.;
  for (int i = 0; i < sides; i++) {
    vec2 q = vec2(.5 - dot(p, way), p.y * way.x - p.x * way.y);
    joint = min(joint, q.x);
    if ((bits >> i & 1u) != 0u) wall = min(wall, q.x);
    if ((bits >> (6 + i) & 1u) != 0u) wall = min(wall, length(q + vec2(0, halfSide)));
    if ((bits >> (12 + i) & 1u) != 0u) { first = last; last = way * .5; }
    way = vec2(way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x);
  }
  float open = mix(.74, 1., sqrt(smoothstep(.05, .36, wall)));
  // In the dark, flagstones show the solid turning where there are no walls to see.
  if (torch > 0.) open *= 1. - within(joint, .015) * mix(.4, .25, colour.a);
  if (painted) { // fading to an even tone where the walls are too fine to draw
    float blur = max(length(dFdx(p)), length(dFdy(p)));
    float cover = min(1., .16 / blur) * (1. - smoothstep(max(0., .08 - blur * .5), .08 + blur * .8, wall));
    return vec4(mix(base, ink, mix(cover, .16, smoothstep(.25, .6, blur))), 1);
  }
  if (last != vec2(0)) {
    vec2 bend = (first + last) * .25 * float(first != vec2(0));
    float thread = min(toSegment(p, last, bend), toSegment(p, first + 1e-4, bend));
    open *= mix(.8, 1., smoothstep(.02, .24, thread));
  }
  if (bits >> 18 != 0u) {
    float spots = min(min(distance(p, vec2(-.2, -.16)), distance(p, vec2(.21, -.1))), distance(p, vec2(-.04, .22)));
    base = mix(base, mud, within(spots, .07) * float(bits >> 18 & 1u) * colour.a);
    base = mix(base, ink, within(toSegment(abs(p), vec2(0), vec2(.17)), .04) * float(bits >> 19));
  }
  return vec4(base, open);
}

void main() {
  vec3 base = colour.rgb, n = normalize(normal), view = normalize(vec3(0, 0, eye.x) - seen);
  float open = 1., gloss = .3;
  float near = 1. - smoothstep(.05, .12, pixel); // fine patterns fade before they shimmer
#if defined FLOOR
  vec4 tile = lining ? vec4(mix(ground, ink, .12), 1) : floorAt(detail.xy);
  base = tile.rgb + .06 * (1. - tile.rgb) * colour.a; // or a dark floor would show no shading
  if (torch > 0. && !lining) base *= mix(1., masonry(detail.xy * 3. + .5, vec2(.05)), near * step(.01, colour.a));
  open = tile.a;
  gloss = .02;
  if (torch > 0.) n = normalize(cross(dFdx(seen), dFdy(seen))); // flat slabs, and square edges
#elif defined WALL
  open = mix(.78, 1., smoothstep(0., .9, detail.x));
  gloss = torch > 0. ? .02 : .13;
  if (torch > 0.) base *= mix(1., masonry(vec2(detail.y * 3. + .5, detail.x * 2.5), vec2(.05, .1)), near);
#elif defined THREAD
  open = (1. - .2 * near * smoothstep(-.1, 1., -cos(detail.x))) * (1.02 + .08 * detail.y);
#else
  // The ball is wound in three directions.
  vec3 winding = abs(detail);
  float across = winding.x < .45 ? detail.x : winding.y < .5 ? detail.y : detail.z;
  open = 1.08 - .25 * near * smoothstep(-.2, 1., -cos(across * 21.));
#endif
  float sunlit = smoothstep(-.6, .85, dot(n, sun));
  vec3 light = mix(vec3(.68, .65, .7), vec3(1.015, 1, .975), sunlit) + vec3(.12, .08, .05) * max(0., dot(n, vec3(.7, -.7, 0)));
  vec3 lit = base * light * mix(base * open, vec3(1), open) * sqrt(open);
  lit += gloss * pow(max(0., dot(n, normalize(sun + view))), 28.) * min(1., 4. * base.r);
  if (torch > 0.) {
    float away = distance(seen.xy / (1. - seen.z / eye.x), lens.zw) / torch;
    lit *= mix(vec3(1.2, 1.08, .9), vec3(.62, .66, .8), smoothstep(.05, 1., away));
    lit += vec3(.06, .08, .13) * pow(1. - abs(dot(n, view)), 3.);
    lit = mix(lit, ground, smoothstep(eye.y - .25, eye.y, seen.z));
  }
  shade = vec4(lit, 1);
}
