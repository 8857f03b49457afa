about: A static global needs no constant buffer.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  static float exposure = 2;
  [RootSignature("")]
  float main() : SV_Target { return exposure; }
expect:
  dxc: accepted
