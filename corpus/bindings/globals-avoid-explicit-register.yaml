about: $Globals moves to b1 when a used cbuffer claims b0.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  float exposure;
  cbuffer Light : register(b0) { float power; };
  [RootSignature("CBV(b0)")]
  float main() : SV_Target { return power * exposure; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'CBV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=1\)'}
