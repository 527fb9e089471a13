grid: {weight: 0.3}
in_traffic: {weight: 0.35}
in_slipstream: {weight: 0.15}
anywhere: {weight: 0.1}
adaptive: {weight: 0.1}
