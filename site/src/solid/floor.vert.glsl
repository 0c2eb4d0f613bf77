// A cell's floor: rings from its centre out to its sides.
uniform bool lining;

void main() {
  ivec2 v = begin();
  int cell = index, side = v.x / grid.z % sides;
  float reach = float(v.y) / float(grid.y), along = float(v.x % grid.z) / float(grid.z);
  float a = reach * (1. - along), b = reach * along, c = 1. - reach;
  Point p = fetch(cell, 0) * (c * (2. * c - 1.)) + corner(cell, side) * (a * (2. * a - 1.));
  if (grid.z > 1) {
    p += corner(cell, side + 1) * (b * (2. * b - 1.)) +
      (middle(cell, side) * (a * b) + spoke(cell, side) * (a * c) + spoke(cell, side + 1) * (b * c)) * 4.;
  }
  // The same point in a flat, regular cell whose side 0 faces along x.
  float wedge = PI / float(sides), first = float(2 * side - 1) * wedge, second = first + 2. * wedge;
  detail = vec3((a * vec2(cos(first), sin(first)) + b * vec2(cos(second), sin(second))) * .5 / cos(wedge), cell % 61);
  emit(p[0] + p[1] * (lining ? .13 : 0.), p[1]);
}
