about: A loose global variable is in the constant buffer $Globals, at b0.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  float exposure;
  [RootSignature("CBV(b1)")]
  float main() : SV_Target { return exposure; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'CBV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=0\)'}
