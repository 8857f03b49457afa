about: A geometry shader sees an entry that is for its own stage.
args: -T gs_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  struct Vertex { float4 at : SV_Position; };
  [RootSignature("CBV(b1, visibility=SHADER_VISIBILITY_GEOMETRY)")]
  [maxvertexcount(1)]
  void main(point Vertex given[1], inout PointStream<Vertex> stream) {
    Vertex moved = { given[0].at * power };
    stream.Append(moved);
  }
expect:
  dxc: accepted
