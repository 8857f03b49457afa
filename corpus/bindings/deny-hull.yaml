about: A hull shader cannot use a bound resource under its stage's DENY flag.
args: -T hs_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  struct Vertex { float4 at : POSITION; };
  void factors(out float edges[2] : SV_TessFactor) { edges[0] = edges[1] = 1; }
  [RootSignature("RootFlags(DENY_HULL_SHADER_ROOT_ACCESS), CBV(b1)")]
  [domain("isoline")] [partitioning("integer")] [outputtopology("line")]
  [outputcontrolpoints(2)] [patchconstantfunc("factors")]
  float4 main(InputPatch<Vertex, 2> patch) : POSITION { return power; }
expect:
  dxc: {id: dxc-stage-denied}
