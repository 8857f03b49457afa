about: What the patch constant function uses counts for the hull shader.
args: -T hs_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  struct Vertex { float4 at : POSITION; };
  void factors(out float edges[2] : SV_TessFactor) { edges[0] = edges[1] = power; }
  [RootSignature("CBV(b0)")]
  [domain("isoline")] [partitioning("integer")] [outputtopology("line")]
  [outputcontrolpoints(2)] [patchconstantfunc("factors")]
  float4 main(InputPatch<Vertex, 2> patch) : POSITION { return patch[0].at; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'CBV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=1\)'}
