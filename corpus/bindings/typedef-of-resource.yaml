about: A typedef keeps the kind of the resource that it names.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  typedef Buffer<float> Column;
  Column heights : register(t3);
  [RootSignature("SRV(t3)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: {id: dxc-texture-on-root-descriptor, message: '\(RegisterSpace=0, ShaderRegister=3\)'}
