about: An error in the signature hides an unbound resource.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("CBV(b0), CBV(b0)")]
  float main() : SV_Target { return power; }
expect:
  dxc: {id: dxc-overlap}
