about: A register on a loose global does not move $Globals.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  float exposure : register(c3);
  [RootSignature("CBV(b3)")]
  float main() : SV_Target { return exposure; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'CBV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=0\)'}
