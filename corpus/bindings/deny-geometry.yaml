about: A geometry shader cannot use a bound resource under its stage's DENY flag.
args: -T gs_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  struct Vertex { float4 at : SV_Position; };
  [RootSignature("RootFlags(DENY_GEOMETRY_SHADER_ROOT_ACCESS), CBV(b1)")]
  [maxvertexcount(1)]
  void main(point Vertex given[1], inout PointStream<Vertex> stream) {
    Vertex moved = { given[0].at * power };
    stream.Append(moved);
  }
expect:
  dxc: {id: dxc-stage-denied}
