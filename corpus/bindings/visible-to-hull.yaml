about: A hull shader sees an entry that is for its own stage.
args: -T hs_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  struct Vertex { float4 at : POSITION; };
  void factors(out float edges[2] : SV_TessFactor) { edges[0] = edges[1] = 1; }
  [RootSignature("CBV(b1, visibility=SHADER_VISIBILITY_HULL)")]
  [domain("isoline")] [partitioning("integer")] [outputtopology("line")]
  [outputcontrolpoints(2)] [patchconstantfunc("factors")]
  float4 main(InputPatch<Vertex, 2> patch) : POSITION { return power; }
expect:
  dxc: accepted
