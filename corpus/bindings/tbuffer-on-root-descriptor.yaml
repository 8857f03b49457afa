about: A tbuffer is typed, so a root descriptor cannot bind it.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  tbuffer Bones : register(t1) { float weight; };
  [RootSignature("SRV(t1)")]
  float main() : SV_Target { return weight; }
expect:
  dxc: {id: dxc-texture-on-root-descriptor, message: '\(RegisterSpace=0, ShaderRegister=1\)'}
