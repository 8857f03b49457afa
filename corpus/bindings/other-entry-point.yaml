about: Only the entry point that is compiled is compared with its signature.
args: -T ps_6_0 -E plain
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("CBV(b0)")]
  float main() : SV_Target { return power; }
  [RootSignature("CBV(b2)")]
  float plain() : SV_Target { return 1; }
expect:
  dxc: accepted
