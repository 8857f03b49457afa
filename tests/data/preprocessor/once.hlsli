#pragma once
included_once
