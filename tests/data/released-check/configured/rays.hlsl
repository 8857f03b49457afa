GlobalRootSignature Scene = { "CBV(b0)" };
LocalRootSignature Hit = { "CBV(b0)" };
SubobjectToExportsAssociation UseHit = { "Hit", "Trace;Tarce" };
[shader("raygeneration")] void Trace() {}
