about: A tbuffer is a shader resource view, and no CBV binds it.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  tbuffer Bones : register(t1) { float weight; };
  [RootSignature("CBV(b1)")]
  float main() : SV_Target { return weight; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=1\)'}
