about: A domain shader cannot use a bound resource under its stage's DENY flag.
args: -T ds_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("RootFlags(DENY_DOMAIN_SHADER_ROOT_ACCESS), CBV(b1)")]
  [domain("isoline")]
  float4 main(float edges[2] : SV_TessFactor) : SV_Position { return power; }
expect:
  dxc: {id: dxc-stage-denied}
