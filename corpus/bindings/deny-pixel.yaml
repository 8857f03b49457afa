about: A pixel shader cannot use a bound resource under its stage's DENY flag.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS), CBV(b1)")]
  float main() : SV_Target { return power; }
expect:
  dxc: {id: dxc-stage-denied}
