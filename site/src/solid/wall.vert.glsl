// A wall: round it like a running track, and down from its ridge over a bevel to its foot.
uniform bool lining;
uniform vec3 ground, ink, accent;
uniform float torch; // above 0 in the dungeon, whose walls are thick stone

// Out from the ridge, up from the floor, and how far the face has turned upward.
const vec3 profile[4] = vec3[](vec3(0, 1, 1), vec3(.7, 1, 1), vec3(1, .88, .15), vec3(1.1, -.1, .1));

void main() {
  ivec2 v = begin();
  int lap = grid.x / 2, cap = lap - grid.z, i = v.x % lap;
  float way = v.x / lap == 1 ? -1. : 1.;
  float angle = PI * float(min(i, cap)) / float(cap);
  float t = .5 + way * (.5 - float(max(i - cap, 0)) / float(grid.z));

  int cell = pieceCell(), side = pieceField(4);
  Point a = corner(cell, side), m = middle(cell, side), b = corner(cell, side + 1), p = curve(a, m, b, t);
  float size = length(p[1]);
  vec3 up = p[1] / size, across = normalize(cross(up * face, slope(a, m, b, t)[0])), along = cross(across, up * face);
  vec3 outward = way * (sin(angle) * along + cos(angle) * across);

  if (grid.y == 2 && v.y == 2) v.y = 3; // too small to show a bevel
  vec3 at = profile[v.y];
  // Where walls of two colours meet, the more important is a little larger, or they would speckle.
  at.xy *= .94 + .004 * float(pieceField(0)) + .15 * float(pieceField(8));
  float height = at.y * (v.y == 3 ? 1. : (lining ? .6 : 1.) * smoothstep(0., 1., colour.a));

  // The top is the wall as drawn flat. Each face takes a glow from the floor before it.
  vec3 top = mix(ground, pieceField(8) == 1 ? accent : ink, float(pieceField(0)) / 15.);
  vec3 inside = unpack(pieceAt(cell).y).rgb, beyond = unpack(pieceAt(int(piece.y & 0xffffffu)).y).rgb;
  vec3 glow = mix(inside, beyond, .5 + .5 * dot(outward, across));
  colour.rgb = v.y < 2 || pieceField(8) == 1 ? top : mix(glow, top, grid.y == 2 ? .1 : .26);
  if (torch > 0.) colour.rgb = top * (v.y < 2 ? 1. : .85);
  detail = vec3(at.y, t, cell % 61);
  emit(p[0] + size * (outward * (torch > 0. ? .125 : .075) * at.x + up * .3 * height), mix(outward, up, at.z));
  // A wall that points straight away is behind its own floor, unless it is a rim.
  bool away = max(normalize(a[1] * turn).z, normalize(b[1] * turn).z) < -.85;
  if (away && int(piece.y & 0xffffffu) != cell) gl_Position = vec4(2, 2, 2, 1);
}
