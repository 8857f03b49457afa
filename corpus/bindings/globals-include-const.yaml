about: A const global that is not static is in $Globals, despite its initialiser.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  const float exposure = 2;
  [RootSignature("")]
  float main() : SV_Target { return exposure; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'CBV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=0\)'}
ignored_warnings: Initializer of external global
