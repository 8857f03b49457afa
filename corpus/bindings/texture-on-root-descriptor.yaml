about: A root descriptor cannot bind a texture.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Texture2D<float> map : register(t1, space3);
  [RootSignature("SRV(t1, space=3)")]
  float main() : SV_Target { return map[uint2(0, 0)]; }
expect:
  dxc: {id: dxc-texture-on-root-descriptor, message: '\(RegisterSpace=3, ShaderRegister=1\)'}
