// What every vertex shader shares. A piece is a grid of vertices, bent into shape
// here; wasm/internal/feature/solid describes the patches and the pieces.
precision highp float;
precision highp int;

uniform highp sampler2D patches;
uniform highp usampler2D pieces;
uniform int sides;
uniform mat3 turn;
uniform vec4 lens; // stretch in x and y, pan in x and y
uniform vec2 eye; // distance, ceiling
uniform float face; // 1 for the front of the surface, -1 for the back
uniform float pixel; // in cells
uniform ivec3 grid; // steps round, steps across, and steps along a side
uniform ivec3 batch; // the first piece, the last, and how many make one instance

out vec3 seen;
out vec3 normal;
out vec3 detail;
out vec4 colour;
flat out uint bits;

const float PI = 3.14159265;

// A point of the surface is a matrix of its place and its up, so that points can be blended.
#define Point mat2x3

Point fetch(int cell, int index) {
  int i = cell * (1 + 3 * sides) + index;
  ivec2 at = ivec2((i & 2047) * 2, i >> 11);
  return Point(texelFetch(patches, at, 0).xyz, texelFetch(patches, at + ivec2(1, 0), 0).xyz * face);
}

Point corner(int cell, int side) { return fetch(cell, 1 + 3 * (side % sides)); }
Point middle(int cell, int side) { return fetch(cell, 2 + 3 * side); }
Point spoke(int cell, int side) { return fetch(cell, 3 + 3 * (side % sides)); }

// The parabola through three points, and its slope.
Point curve(Point a, Point m, Point b, float t) {
  return a * ((1. - t) * (1. - 2. * t)) + m * (4. * t * (1. - t)) + b * (t * (2. * t - 1.));
}
Point slope(Point a, Point m, Point b, float t) {
  return a * (4. * t - 3.) + m * (4. - 8. * t) + b * (4. * t - 1.);
}

uvec2 pieceAt(int i) { return texelFetch(pieces, ivec2(i & 1023, i >> 10), 0).xy; }
vec4 unpack(uint rgba) { return vec4(uvec4(rgba) >> uvec4(0, 8, 16, 24) & 255u) / 255.; }

int index; // of this vertex's piece
uvec2 piece;
int pieceCell() { return int(piece.x >> 12); }
int pieceField(int shift) { return int(piece.x >> shift) & 15; }

// Finds this vertex's piece, and returns its place in the grid.
ivec2 begin() {
  int columns = grid.x + 1, row = gl_VertexID / columns, copy = row / (grid.y + 1);
  index = min(batch.x + gl_InstanceID * batch.z + copy, batch.y);
  piece = pieceAt(index);
  colour = unpack(piece.y);
  bits = piece.x;
  return ivec2(gl_VertexID - row * columns, row - copy * (grid.y + 1));
}

void emit(vec3 at, vec3 facing) {
  seen = at * turn;
  normal = facing * turn;
  float w = 1. - seen.z / eye.x;
  // The near plane is the ceiling, which cuts away whatever is overhead.
  float depth = (eye.y - seen.z) / (eye.y + 1.5) * 2. * (1. + 1.5 / eye.x) - w;
  gl_Position = vec4((seen.xy - lens.zw * w) * lens.xy, depth, w);
}
