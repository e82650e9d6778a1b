"""Writes `model_labels/poses.csv.gz`. It stands alone, because MediaPipe needs an environment of its own:

pip install mediapipe==0.10.21 pandas tqdm
python estimate_poses.py FIGURES.csv DATA_ROOT POSES.csv
"""

import sys
from pathlib import Path

import cv2
import pandas as pd
from mediapipe.python.solutions.pose import Pose, PoseLandmark
from tqdm import tqdm

KEY = ["dataset", "file", "x0", "y0", "x1", "y1"]
PAIRED = ("ear", "shoulder", "hip", "ankle", "heel", "foot_index")
JOINTS = ("nose", "mouth_left", "mouth_right", *(f"{side}_{joint}" for joint in PAIRED for side in ("left", "right")))
MIN_HEIGHT = 64  # pixels; smaller people are rarely found
MARGIN = 0.15  # of the box's longer side
MIN_VISIBILITY = 0.5


def estimate(figures: pd.DataFrame, root: Path) -> pd.DataFrame:
    """A row of joints, in pixels of the photo, for each figure in whose box a pose is found."""
    paths = {(path.parts[-3], path.name): path for path in root.glob("*/*/*")}
    rows = []
    with Pose(static_image_mode=True, model_complexity=1, min_detection_confidence=0.3) as estimator:
        for photo, people in tqdm(figures[figures.y1 - figures.y0 >= MIN_HEIGHT].groupby(KEY[:2], sort=False)):
            pixels = cv2.imread(str(paths[photo]), cv2.IMREAD_COLOR_RGB)
            assert pixels is not None, photo
            for x0, y0, x1, y1 in people[KEY[2:]].itertuples(index=False):
                margin = round(MARGIN * max(x1 - x0, y1 - y0))
                left, top = max(0, x0 - margin), max(0, y0 - margin)
                crop = pixels[top : y1 + margin, left : x1 + margin].copy()
                if not (pose := estimator.process(crop).pose_landmarks):
                    continue
                row = dict(zip(KEY, (*photo, x0, y0, x1, y1), strict=True))
                for name in JOINTS:
                    joint = pose.landmark[PoseLandmark[name.upper()]]
                    if joint.visibility >= MIN_VISIBILITY:
                        row[f"{name}_x"] = round(left + joint.x * crop.shape[1])
                        row[f"{name}_y"] = round(top + joint.y * crop.shape[0])
                rows.append(row)
    return pd.DataFrame(rows, columns=[*KEY, *(f"{name}_{axis}" for name in JOINTS for axis in "xy")]).convert_dtypes()


if __name__ == "__main__":
    figures_path, data_root, out = sys.argv[1:]
    estimate(pd.read_csv(figures_path), Path(data_root)).to_csv(out, index=False)
