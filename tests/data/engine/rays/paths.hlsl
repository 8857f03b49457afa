struct Payload { float4 colour; };
RWTexture2D<float4> image : register(u0);
cbuffer Material : register(b0) { float4 albedo; }
[shader("raygeneration")] void Trace() { image[DispatchRaysIndex().xy] = 1; }
[shader("miss")] void Miss(inout Payload payload) { payload.colour = albedo; }
