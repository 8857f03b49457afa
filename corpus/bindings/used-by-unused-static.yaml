about: A read in the initialiser of an unused static global does not count.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t3);
  static float ground = heights[0];
  [RootSignature("")]
  float main() : SV_Target { return 1; }
expect:
  dxc: accepted
