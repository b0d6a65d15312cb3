for (const { draws, given } of results) if (draws !== 2) check.fail('draws', { draws, given });
