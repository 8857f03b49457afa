about: A domain shader sees an entry that is for its own stage.
args: -T ds_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("CBV(b1, visibility=SHADER_VISIBILITY_DOMAIN)")]
  [domain("isoline")]
  float4 main(float edges[2] : SV_TessFactor) : SV_Position { return power; }
expect:
  dxc: accepted
